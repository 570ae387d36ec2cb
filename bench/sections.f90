! An array section of mpi_f08 beside the same layout as a vector type: microseconds for one MPI_Sendrecv.
program sections
  use mpi_f08
  implicit none
  integer, parameter :: rounds = 40
  real(8), allocatable :: from(:), to(:)
  real(8) :: best(2), start
  integer :: rank, ranks, other, items, power, round, turn, way, step, steps
  type(MPI_Datatype) :: vector

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  other = ranks - 1 - rank
  if (rank == 0) print '(4a12)', 'bytes', 'section', 'vector', 'ratio'
  do power = 4, 20, 4
    items = 2**power
    steps = max(2, 2**18 / (items + 256))
    from = [(real(step, 8), step=1, 2 * items)]
    to = 0 * from
    call MPI_Type_vector(items, 1, 2, MPI_REAL8, vector)
    call MPI_Type_commit(vector)
    best = huge(best)
    do round = 1, rounds
      do turn = 1, 2
        ! Each way goes first in every other round.
        way = 1 + mod(turn + round, 2)
        to = 0
        call MPI_Barrier(MPI_COMM_WORLD)
        start = MPI_Wtime()
        do step = 1, steps
          if (way == 1) then
            call MPI_Sendrecv(from(::2), items, MPI_REAL8, other, 0, to(::2), items, MPI_REAL8, other, 0, &
                              MPI_COMM_WORLD, MPI_STATUS_IGNORE)
          else
            call MPI_Sendrecv(from, 1, vector, other, 0, to, 1, vector, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
          end if
        end do
        best(way) = min(best(way), (MPI_Wtime() - start) / steps)
        if (any(to(::2) /= from(::2)) .or. any(to(2::2) /= 0)) error stop 'wrong data'
      end do
    end do
    if (rank == 0) print '(i12, 3f12.2)', 8 * items, 1d6 * best, best(1) / best(2)
    call MPI_Type_free(vector)
  end do
  call MPI_Finalize()
end program
