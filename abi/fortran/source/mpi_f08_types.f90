! The types and constants of `use mpi_f08`. No module holds code, so the library needs no Fortran run time:
! modules.c has what a compiler would make of them.
module mpi_f08_types
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  private :: c_int
  include 'kinds.h'
  include 'integers.h'
  logical, parameter :: MPI_SUBARRAYS_SUPPORTED = .true., MPI_ASYNC_PROTECTS_NONBLOCKING = .true.

  type, bind(C) :: MPI_Comm; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Datatype; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Errhandler; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_File; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Group; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Info; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Message; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Op; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Request; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Session; integer(c_int) :: MPI_VAL; end type
  type, bind(C) :: MPI_Win; integer(c_int) :: MPI_VAL; end type
  include 'status.f90'
  include 'handles.f90'
  include 'sentinels.f90'

  interface operator(==)
    elemental logical function stride_comm_eq(a, b); import; type(MPI_Comm), intent(in) :: a, b; end function
    elemental logical function stride_datatype_eq(a, b); import; type(MPI_Datatype), intent(in) :: a, b; end function
    elemental logical function stride_errhandler_eq(a, b); import; type(MPI_Errhandler), intent(in) :: a, b; end function
    elemental logical function stride_file_eq(a, b); import; type(MPI_File), intent(in) :: a, b; end function
    elemental logical function stride_group_eq(a, b); import; type(MPI_Group), intent(in) :: a, b; end function
    elemental logical function stride_info_eq(a, b); import; type(MPI_Info), intent(in) :: a, b; end function
    elemental logical function stride_message_eq(a, b); import; type(MPI_Message), intent(in) :: a, b; end function
    elemental logical function stride_op_eq(a, b); import; type(MPI_Op), intent(in) :: a, b; end function
    elemental logical function stride_request_eq(a, b); import; type(MPI_Request), intent(in) :: a, b; end function
    elemental logical function stride_session_eq(a, b); import; type(MPI_Session), intent(in) :: a, b; end function
    elemental logical function stride_win_eq(a, b); import; type(MPI_Win), intent(in) :: a, b; end function
  end interface

  interface operator(/=)
    elemental logical function stride_comm_ne(a, b); import; type(MPI_Comm), intent(in) :: a, b; end function
    elemental logical function stride_datatype_ne(a, b); import; type(MPI_Datatype), intent(in) :: a, b; end function
    elemental logical function stride_errhandler_ne(a, b); import; type(MPI_Errhandler), intent(in) :: a, b; end function
    elemental logical function stride_file_ne(a, b); import; type(MPI_File), intent(in) :: a, b; end function
    elemental logical function stride_group_ne(a, b); import; type(MPI_Group), intent(in) :: a, b; end function
    elemental logical function stride_info_ne(a, b); import; type(MPI_Info), intent(in) :: a, b; end function
    elemental logical function stride_message_ne(a, b); import; type(MPI_Message), intent(in) :: a, b; end function
    elemental logical function stride_op_ne(a, b); import; type(MPI_Op), intent(in) :: a, b; end function
    elemental logical function stride_request_ne(a, b); import; type(MPI_Request), intent(in) :: a, b; end function
    elemental logical function stride_session_ne(a, b); import; type(MPI_Session), intent(in) :: a, b; end function
    elemental logical function stride_win_ne(a, b); import; type(MPI_Win), intent(in) :: a, b; end function
  end interface
end module
