! Attributes between Fortran and C (MPI 5.0, section 19.3.7).
subroutine add_one(comm, key, extra, in, out, flag, ierror)
  integer :: comm, key, ierror
  integer(8) :: extra, in, out
  logical :: flag
  out = in + 1; flag = .true.; ierror = 0
end subroutine

program languages
  use mpi
  use mpi_f08, only: typed_ignore => MPI_STATUS_IGNORE
  implicit none
  integer(8), external :: wide_in_c, pointer_in_c
  integer, external :: narrow_in_c, is_ignored
  external :: add_one
  integer :: ierror, counting, same, copy, round
  integer(8) :: value
  logical :: found
  call MPI_Init(ierror)
  call MPI_Comm_create_keyval(add_one, MPI_COMM_NULL_DELETE_FN, counting, 0_8, ierror)
  call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, same, 0_8, ierror)

  call MPI_Comm_set_attr(MPI_COMM_WORLD, counting, 2_8**40, ierror)
  do round = 1, 100
    call MPI_Attr_put(MPI_COMM_WORLD, same, -round, ierror)
  end do
  if (wide_in_c(MPI_COMM_WORLD, counting) /= 2_8**40) error stop 'C reads an address'
  if (narrow_in_c(MPI_COMM_WORLD, same) /= -100) error stop 'C reads an integer'
  call MPI_Comm_get_attr(MPI_COMM_WORLD, same, value, found, ierror)
  if (value /= -100) error stop 'an integer is widened with its sign'

  call set_in_c(MPI_COMM_WORLD, same)
  call MPI_Comm_dup(MPI_COMM_WORLD, copy, ierror)
  call MPI_Comm_get_attr(comm=copy, comm_keyval=same, attribute_val=value, flag=found, ierror=ierror)
  if (value /= 99 .or. pointer_in_c(copy, same) /= 99) error stop 'a pointer that C set'
  if (wide_in_c(copy, counting) /= 2_8**40 + 1) error stop 'C reads what a callback made'
  call MPI_Comm_free(copy, ierror)
  if (is_ignored(MPI_STATUS_IGNORE, typed_ignore) == 0) error stop 'ignored statuses in C'
  call MPI_Finalize(ierror)
end program
