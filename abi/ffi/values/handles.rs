// The predefined handles, as (MPICH, standard ABI, Open MPI's object, Open MPI's Fortran integer).
// Where an ABI lacks a name, the name has a value that this ABI leaves unused.

handles! {
    Comm, MPI_Comm, family 1;
    MPI_COMM_NULL = (0x04000000, 0x100, ompi_mpi_comm_null, 2);
    MPI_COMM_WORLD = (0x44000000, 0x101, ompi_mpi_comm_world, 0) => Comm::WORLD;
    MPI_COMM_SELF = (0x44000001, 0x102, ompi_mpi_comm_self, 1) => Comm::SELF;
}

handles! {
    Group, MPI_Group, family 2;
    MPI_GROUP_NULL = (0x08000000, 0x108, ompi_mpi_group_null, 0);
    MPI_GROUP_EMPTY = (0x48000000, 0x109, ompi_mpi_group_empty, 1) => Group::EMPTY;
}

handles! {
    Datatype, MPI_Datatype, family 3;
    MPI_DATATYPE_NULL = (0x0c000000, 0x200, ompi_mpi_datatype_null, 0);
    MPI_CHAR = (0x4c000101, 0x243, ompi_mpi_char, 34) => Basic::Char.handle();
    MPI_SIGNED_CHAR = (0x4c000118, 0x244, ompi_mpi_signed_char, 36) => Basic::SignedChar.handle();
    MPI_UNSIGNED_CHAR = (0x4c000102, 0x245, ompi_mpi_unsigned_char, 35)
        => Basic::UnsignedChar.handle();
    MPI_BYTE = (0x4c00010d, 0x247, ompi_mpi_byte, 1) => Basic::Byte.handle();
    MPI_PACKED = (0x4c00010f, 0x207, ompi_mpi_packed, 2) => Basic::Packed.handle();
    MPI_WCHAR = (0x4c00040e, 0x23c, ompi_mpi_wchar, 33) => Basic::Wchar.handle();
    MPI_SHORT = (0x4c000203, 0x208, ompi_mpi_short, 37) => Basic::Short.handle();
    MPI_UNSIGNED_SHORT = (0x4c000204, 0x20c, ompi_mpi_unsigned_short, 38)
        => Basic::UnsignedShort.handle();
    MPI_INT = (0x4c000405, 0x209, ompi_mpi_int, 39) => Basic::Int.handle();
    MPI_UNSIGNED = (0x4c000406, 0x20d, ompi_mpi_unsigned, 40) => Basic::Unsigned.handle();
    MPI_LONG = (0x4c000807, 0x20a, ompi_mpi_long, 41) => Basic::Long.handle();
    MPI_UNSIGNED_LONG = (0x4c000808, 0x20e, ompi_mpi_unsigned_long, 42)
        => Basic::UnsignedLong.handle();
    MPI_LONG_LONG_INT | MPI_LONG_LONG = (0x4c000809, 0x20b, ompi_mpi_long_long_int, 43)
        => Basic::LongLong.handle();
    MPI_UNSIGNED_LONG_LONG = (0x4c000819, 0x20f, ompi_mpi_unsigned_long_long, 44)
        => Basic::UnsignedLongLong.handle();
    MPI_FLOAT = (0x4c00040a, 0x210, ompi_mpi_float, 45) => Basic::Float.handle();
    MPI_DOUBLE = (0x4c00080b, 0x214, ompi_mpi_double, 46) => Basic::Double.handle();
    MPI_LONG_DOUBLE = (0x4c00100c, 0x220, ompi_mpi_long_double, 47) => Basic::LongDouble.handle();
    MPI_INT8_T = (0x4c000137, 0x240, ompi_mpi_int8_t, 58) => Basic::Int8.handle();
    MPI_INT16_T = (0x4c000238, 0x248, ompi_mpi_int16_t, 60) => Basic::Int16.handle();
    MPI_INT32_T = (0x4c000439, 0x250, ompi_mpi_int32_t, 62) => Basic::Int32.handle();
    MPI_INT64_T = (0x4c00083a, 0x258, ompi_mpi_int64_t, 64) => Basic::Int64.handle();
    MPI_UINT8_T = (0x4c00013b, 0x241, ompi_mpi_uint8_t, 59) => Basic::Uint8.handle();
    MPI_UINT16_T = (0x4c00023c, 0x249, ompi_mpi_uint16_t, 61) => Basic::Uint16.handle();
    MPI_UINT32_T = (0x4c00043d, 0x251, ompi_mpi_uint32_t, 63) => Basic::Uint32.handle();
    MPI_UINT64_T = (0x4c00083e, 0x259, ompi_mpi_uint64_t, 65) => Basic::Uint64.handle();
    MPI_AINT = (0x4c000843, 0x201, ompi_mpi_aint, 66) => Basic::Aint.handle();
    MPI_OFFSET = (0x4c000844, 0x203, ompi_mpi_offset, 67) => Basic::Offset.handle();
    MPI_COUNT = (0x4c000845, 0x202, ompi_mpi_count, 72) => Basic::Count.handle();
    MPI_C_BOOL = (0x4c00013f, 0x238, ompi_mpi_c_bool, 68) => Basic::CBool.handle();
    MPI_C_FLOAT_COMPLEX | MPI_C_COMPLEX = (0x4c000840, 0x212, ompi_mpi_c_float_complex, 69)
        => Basic::CFloatComplex.handle();
    MPI_C_DOUBLE_COMPLEX = (0x4c001041, 0x216, ompi_mpi_c_double_complex, 70)
        => Basic::CDoubleComplex.handle();
    MPI_C_LONG_DOUBLE_COMPLEX = (0x4c002042, 0x224, ompi_mpi_c_long_double_complex, 71)
        => Basic::CLongDoubleComplex.handle();
    MPI_CXX_BOOL = (0x4c000133, 0x239, ompi_mpi_cxx_bool, 54) => Basic::CxxBool.handle();
    MPI_CXX_FLOAT_COMPLEX = (0x4c000834, 0x213, ompi_mpi_cxx_cplex, 55)
        => Basic::CxxFloatComplex.handle();
    MPI_CXX_DOUBLE_COMPLEX = (0x4c001035, 0x217, ompi_mpi_cxx_dblcplex, 56)
        => Basic::CxxDoubleComplex.handle();
    MPI_CXX_LONG_DOUBLE_COMPLEX = (0x4c002036, 0x225, ompi_mpi_cxx_ldblcplex, 57)
        => Basic::CxxLongDoubleComplex.handle();
    MPIX_C_FLOAT16 = (0x4c000246, 0x2f0, ompi_mpi_short_float, 74) => Basic::Float16.handle();
    MPIX_BFLOAT16 = (0x4c00024c, 0x2f1, ompi_mpi_bfloat16, 78) => Basic::Bfloat16.handle();
    MPI_CHARACTER = (0x4c00011a, 0x21e, ompi_mpi_character, 5) => Basic::Character.handle();
    MPI_LOGICAL = (0x4c00041d, 0x218, ompi_mpi_logical, 6) => Basic::Logical.handle();
    MPI_INTEGER = (0x4c00041b, 0x219, ompi_mpi_integer, 7) => Basic::Integer.handle();
    MPI_REAL = (0x4c00041c, 0x21a, ompi_mpi_real, 13) => Basic::Real.handle();
    MPI_DOUBLE_PRECISION = (0x4c00081f, 0x21c, ompi_mpi_dblprec, 17)
        => Basic::DoublePrecision.handle();
    MPI_COMPLEX = (0x4c00081e, 0x21b, ompi_mpi_cplex, 18) => Basic::Complex.handle();
    MPI_DOUBLE_COMPLEX = (0x4c001022, 0x21d, ompi_mpi_dblcplex, 22)
        => Basic::DoubleComplex.handle();
    MPI_LOGICAL1 = (0x4c000147, 0x2c0, ompi_mpi_logical1, 29) => Basic::Logical1.handle();
    MPI_LOGICAL2 = (0x4c000248, 0x2c8, ompi_mpi_logical2, 30) => Basic::Logical2.handle();
    MPI_LOGICAL4 = (0x4c000449, 0x2d0, ompi_mpi_logical4, 31) => Basic::Logical4.handle();
    MPI_LOGICAL8 = (0x4c00084a, 0x2d8, ompi_mpi_logical8, 32) => Basic::Logical8.handle();
    MPI_LOGICAL16 = (0x4c00104b, 0x2e0, ompi_mpi_logical16, 77) => Basic::Logical16.handle();
    MPI_INTEGER1 = (0x4c00012d, 0x2c1, ompi_mpi_integer1, 8) => Basic::Integer1.handle();
    MPI_INTEGER2 = (0x4c00022f, 0x2c9, ompi_mpi_integer2, 9) => Basic::Integer2.handle();
    MPI_INTEGER4 = (0x4c000430, 0x2d1, ompi_mpi_integer4, 10) => Basic::Integer4.handle();
    MPI_INTEGER8 = (0x4c000831, 0x2d9, ompi_mpi_integer8, 11) => Basic::Integer8.handle();
    MPI_INTEGER16 = (0x4c001032, 0x2e1, ompi_mpi_integer16, 12) => Basic::Integer16.handle();
    MPI_REAL2 = (0x4c000226, 0x2ca, ompi_mpi_real2, 28) => Basic::Real2.handle();
    MPI_REAL4 = (0x4c000427, 0x2d2, ompi_mpi_real4, 14) => Basic::Real4.handle();
    MPI_REAL8 = (0x4c000829, 0x2da, ompi_mpi_real8, 15) => Basic::Real8.handle();
    MPI_REAL16 = (0x4c00102b, 0x2e2, ompi_mpi_real16, 16) => Basic::Real16.handle();
    MPI_COMPLEX4 = (0x4c00042e, 0x2d3, ompi_mpi_complex4, 73) => Basic::Complex4.handle();
    MPI_COMPLEX8 = (0x4c000828, 0x2db, ompi_mpi_complex8, 19) => Basic::Complex8.handle();
    MPI_COMPLEX16 = (0x4c00102a, 0x2e3, ompi_mpi_complex16, 20) => Basic::Complex16.handle();
    MPI_COMPLEX32 = (0x4c00202c, 0x2eb, ompi_mpi_complex32, 21) => Basic::Complex32.handle();
    MPI_FLOAT_INT = (0x8c000000, 0x228, ompi_mpi_float_int, 48) => Basic::FloatInt.handle();
    MPI_DOUBLE_INT = (0x8c000001, 0x229, ompi_mpi_double_int, 49) => Basic::DoubleInt.handle();
    MPI_LONG_INT = (0x8c000002, 0x22a, ompi_mpi_long_int, 51) => Basic::LongInt.handle();
    MPI_SHORT_INT = (0x8c000003, 0x22c, ompi_mpi_short_int, 53) => Basic::ShortInt.handle();
    MPI_2INT = (0x4c000816, 0x22b, ompi_mpi_2int, 52) => Basic::TwoInt.handle();
    MPI_LONG_DOUBLE_INT = (0x8c000004, 0x22d, ompi_mpi_longdbl_int, 50)
        => Basic::LongDoubleInt.handle();
    MPI_2INTEGER = (0x4c000820, 0x232, ompi_mpi_2integer, 25) => Basic::TwoInteger.handle();
    MPI_2REAL = (0x4c000821, 0x230, ompi_mpi_2real, 23) => Basic::TwoReal.handle();
    MPI_2DOUBLE_PRECISION = (0x4c001023, 0x231, ompi_mpi_2dblprec, 24)
        => Basic::TwoDoublePrecision.handle();
    MPI_2COMPLEX = (0x4c001024, 0x2f2, ompi_mpi_2cplex, 26) => Basic::TwoComplex.handle();
    MPI_2DOUBLE_COMPLEX = (0x4c002025, 0x2f3, ompi_mpi_2dblcplex, 27)
        => Basic::TwoDoubleComplex.handle();
    MPI_LB = (0x4c000010, 0x2f4, ompi_mpi_lb, 4) => Basic::Lb.handle();
    MPI_UB = (0x4c000011, 0x2f5, ompi_mpi_ub, 3) => Basic::Ub.handle();
}

handles! {
    File, MPI_File, family 4;
    MPI_FILE_NULL = (0x00000000, 0x118, ompi_mpi_file_null, 0);
}

handles! {
    Errhandler, MPI_Errhandler, family 5;
    MPI_ERRHANDLER_NULL = (0x14000000, 0x140, ompi_mpi_errhandler_null, 0);
    MPI_ERRORS_ARE_FATAL = (0x54000000, 0x141, ompi_mpi_errors_are_fatal, 1)
        => Errhandler::ARE_FATAL;
    MPI_ERRORS_RETURN = (0x54000001, 0x143, ompi_mpi_errors_return, 2) => Errhandler::RETURN;
    MPI_ERRORS_ABORT = (0x54000003, 0x142, ompi_mpi_errors_abort, 3) => Errhandler::ABORT;
}

handles! {
    Op, MPI_Op, family 6;
    MPI_OP_NULL = (0x18000000, 0x020, ompi_mpi_op_null, 0);
    MPI_MAX = (0x58000001, 0x023, ompi_mpi_op_max, 1) => BuiltinOp::Max.handle();
    MPI_MIN = (0x58000002, 0x022, ompi_mpi_op_min, 2) => BuiltinOp::Min.handle();
    MPI_SUM = (0x58000003, 0x021, ompi_mpi_op_sum, 3) => BuiltinOp::Sum.handle();
    MPI_PROD = (0x58000004, 0x024, ompi_mpi_op_prod, 4) => BuiltinOp::Prod.handle();
    MPI_LAND = (0x58000005, 0x030, ompi_mpi_op_land, 5) => BuiltinOp::Land.handle();
    MPI_BAND = (0x58000006, 0x028, ompi_mpi_op_band, 6) => BuiltinOp::Band.handle();
    MPI_LOR = (0x58000007, 0x031, ompi_mpi_op_lor, 7) => BuiltinOp::Lor.handle();
    MPI_BOR = (0x58000008, 0x029, ompi_mpi_op_bor, 8) => BuiltinOp::Bor.handle();
    MPI_LXOR = (0x58000009, 0x032, ompi_mpi_op_lxor, 9) => BuiltinOp::Lxor.handle();
    MPI_BXOR = (0x5800000a, 0x02a, ompi_mpi_op_bxor, 10) => BuiltinOp::Bxor.handle();
    MPI_MINLOC = (0x5800000b, 0x038, ompi_mpi_op_minloc, 12) => BuiltinOp::Minloc.handle();
    MPI_MAXLOC = (0x5800000c, 0x039, ompi_mpi_op_maxloc, 11) => BuiltinOp::Maxloc.handle();
    MPI_REPLACE = (0x5800000d, 0x03c, ompi_mpi_op_replace, 13) => BuiltinOp::Replace.handle();
    MPI_NO_OP = (0x5800000e, 0x03d, ompi_mpi_op_no_op, 14) => BuiltinOp::NoOp.handle();
}

handles! {
    Info, MPI_Info, family 7;
    MPI_INFO_NULL = (0x1c000000, 0x130, ompi_mpi_info_null, 0);
    MPI_INFO_ENV = (0x5c000001, 0x131, ompi_mpi_info_env, 1) => Info::ENV;
}

handles! {
    Win, MPI_Win, family 8;
    MPI_WIN_NULL = (0x20000000, 0x110, ompi_mpi_win_null, 0);
}

handles! {
    Request, MPI_Request, family 11;
    MPI_REQUEST_NULL = (0x2c000000, 0x180, ompi_request_null, 0);
}

handles! {
    Message, MPI_Message, family 12;
    MPI_MESSAGE_NULL = (0x2c000000, 0x128, ompi_message_null, 0);
    MPI_MESSAGE_NO_PROC = (0x6c000000, 0x129, ompi_message_no_proc, 1) => Message::NO_PROC;
}

handles! {
    Session, MPI_Session, family 14;
    MPI_SESSION_NULL = (0x38000000, 0x120, ompi_mpi_instance_null, 0);
}
