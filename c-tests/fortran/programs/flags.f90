program flags
  implicit none
  include 'mpif.h'
  integer :: ierror, total, ranks
  real :: start, waited
  call MPI_Init(ierror)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierror)
  start = MPI_Wtime()
  call execute_command_line('sleep 0.05')
  waited = MPI_Wtime() - start
  if (kind(waited) == 8 .and. .not. (waited > 0.04 .and. waited < 1000)) error stop 'MPI_Wtime'
  total = 1
  call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierror)
  if (total /= ranks) error stop 'MPI_IN_PLACE'
  call MPI_Sendrecv_replace(total, 1, MPI_INTEGER, 0, 7, 0, 7, MPI_COMM_SELF, MPI_STATUS_IGNORE, ierror)
  if (any(MPI_STATUS_IGNORE /= 0)) error stop 'MPI_STATUS_IGNORE'
  call MPI_Finalize(ierror)
end program
