! The large-count forms of mpi_f08, and what else MPI 4 added to it.
! tags: once
module large_helpers
  use mpi_f08
  use, intrinsic :: iso_c_binding
  implicit none
contains
  subroutine add(invec, inoutvec, len, datatype)
    type(c_ptr), value :: invec, inoutvec
    integer(MPI_COUNT_KIND) :: len
    type(MPI_Datatype) :: datatype
    integer, pointer :: in(:), inout(:)
    if (datatype /= MPI_INTEGER .or. len /= 2) error stop 'the arguments of an operation'
    call c_f_pointer(invec, in, [len])
    call c_f_pointer(inoutvec, inout, [len])
    inout = in + inout
  end subroutine

  subroutine extent_in_file(datatype, extent, extra_state, ierror)
    type(MPI_Datatype) :: datatype
    integer(MPI_ADDRESS_KIND) :: extent, extra_state
    integer :: ierror
    extent = merge(extra_state, 0_8, datatype == MPI_INTEGER)
    ierror = MPI_SUCCESS
  end subroutine
end module

! Programs that use the older module give these names to their own variables.
subroutine tag_through_use_mpi(tag)
  use mpi
  use mpi_f08, only: typed_status => MPI_Status
  implicit none
  type(typed_status) :: typed
  integer :: mpi_status(MPI_STATUS_SIZE), mpi_comm, tag, ierror
  mpi_comm = MPI_COMM_SELF
  call MPI_Sendrecv_replace(tag, 1, MPI_INTEGER, 0, 31, 0, 31, mpi_comm, mpi_status, ierror)
  call MPI_Status_f2f08(f_status=mpi_status, f08_status=typed, ierror=ierror)
  tag = typed%MPI_TAG
end subroutine

program f08_large
  use large_helpers
  implicit none
  type(MPI_Datatype) :: huge_type
  type(MPI_Status) :: status
  type(MPI_Session) :: session
  type(MPI_File) :: file
  type(MPI_Op) :: op
  type(c_ptr) :: detached
  integer(MPI_COUNT_KIND) :: bytes, integers, addresses, counts, datatypes
  integer :: rank, combiner, pair(2), both(4), older(MPI_STATUS_SIZE), tag

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Type_contiguous(5_8 * 10**9, MPI_BYTE, huge_type)
  call MPI_Type_size(huge_type, bytes)
  call MPI_Type_get_envelope(huge_type, integers, addresses, counts, datatypes, combiner)
  if (bytes /= 5_8 * 10**9 .or. counts /= 1 .or. combiner /= MPI_COMBINER_CONTIGUOUS) error stop 'a large datatype'
  call MPI_Type_free(huge_type)

  call MPI_Allgatherv([rank, 7], 2_8, MPI_INTEGER, both, [2_8, 2_8], [2_8, 0_8], MPI_INTEGER, MPI_COMM_WORLD)
  if (any(both /= [1, 7, 0, 7])) error stop 'arrays of large counts'
  call MPI_Op_create_c(add, .true., op)
  pair = [1, 2]
  call PMPI_Reduce_local([10, 20], pair, 2_8, MPI_INTEGER, op)
  if (any(pair /= [11, 22])) error stop 'a large operation'
  call MPI_Op_free(op)

  status%MPI_TAG = 12
  call MPI_Status_f082f(status, older)
  call tag_through_use_mpi(tag)
  if (older(MPI_TAG) /= 12 .or. tag /= 31) error stop 'conversions of a status'

  call MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0)
  call MPI_Buffer_detach(detached, bytes)
  if (.not. c_associated(detached, c_loc(MPI_BUFFER_AUTOMATIC))) error stop 'MPI_BUFFER_AUTOMATIC'

  call MPI_Register_datarep_c('same', MPI_CONVERSION_FN_NULL_C, MPI_CONVERSION_FN_NULL_C, extent_in_file, 4_8)
  call MPI_File_open(MPI_COMM_WORLD, 'data', MPI_MODE_CREATE + MPI_MODE_RDWR, MPI_INFO_NULL, file)
  call MPI_File_set_view(file, 8_8 * rank, MPI_INTEGER, MPI_INTEGER, 'same', MPI_INFO_NULL)
  call MPI_File_write_at(file, 0_8, both(1::2), 2_8, MPI_INTEGER, status)
  call MPI_File_read_at(file, 0_8, pair, 2, MPI_INTEGER, status)
  if (any(pair /= [1, 0])) error stop 'a data representation'
  call MPI_File_close(file)

  call MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, session)
  if (session == MPI_SESSION_NULL) error stop 'a session'
  call MPI_Session_finalize(session)
  call MPI_Finalize()
end program
