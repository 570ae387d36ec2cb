! Random array sections behave as contiguous copies of their elements, and nothing outside them changes.
! tags: once
! case:
! case: outside
! exit: nonzero
! expect: MPI_Send: 6 items of the datatype reach outside the array section, whose elements have 20 bytes
! tags: erroneous
! case: window
! exit: nonzero
! expect: MPI_Win_create: the buffer is an array section with gaps
! tags: erroneous
program sections
  use mpi_f08
  use, intrinsic :: iso_fortran_env, only: compiler_version
  implicit none
  integer, parameter :: n = 7
  integer, target, asynchronous :: grid(n, n, n), exposed(n**3)
  integer, target :: model(n, n, n)
  integer, pointer, asynchronous :: part(:, :, :)
  integer, pointer :: model_part(:, :, :)
  integer, allocatable :: flat(:)
  integer :: rank, other, round, i, items, elements
  integer(8) :: seed = 1
  character(8) :: mistake
  type(MPI_Datatype) :: item
  type(MPI_Request) :: request
  type(MPI_Win) :: win

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  other = 1 - rank
  call get_command_argument(1, mistake)
  if (mistake == 'outside') call MPI_Send(exposed(1:9:2), 6, MPI_INTEGER, other, 0, MPI_COMM_WORLD)
  if (mistake == 'window') call MPI_Win_create(exposed(::2), 8_8, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win)
  call check(MPI_SUBARRAYS_SUPPORTED, 'MPI_SUBARRAYS_SUPPORTED')
  exposed = [(-i, i=1, n**3)]
  call MPI_Win_create(exposed, 4_8 * n**3, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win)
  do round = 1, 150
    call choose
    call messages
    call one_sided
    call collectives
    if (item /= MPI_INTEGER) call MPI_Type_free(item)
  end do
  call MPI_Win_free(win)
  call persistent_and_components
  call MPI_Finalize()
contains
  subroutine check(holds, what)
    logical :: holds
    character(*) :: what
    if (holds) return
    print *, 'failed in round', round, ': ', what
    call MPI_Abort(MPI_COMM_WORLD, 1)
  end subroutine

  ! From 1 to `most`, and the same on both ranks.
  integer function random(most)
    integer :: most
    seed = mod(seed * 48271, 2147483647_8)
    random = 1 + int(mod(seed / 16, int(most, 8)))
  end function

  ! A section, and so many items of some datatype as fit it.
  subroutine choose
    integer :: first(3), last(3), step(3), axis, bytes
    integer(MPI_ADDRESS_KIND) :: lower, extent
    do axis = 1, 3
      first(axis) = random(n)
      last(axis) = random(n)
      step(axis) = sign(random(3), last(axis) - first(axis))
      if (random(3) > 1) cycle
      first(axis) = 1; last(axis) = n; step(axis) = 1
    end do
    part => grid(first(1):last(1):step(1), first(2):last(2):step(2), first(3):last(3):step(3))
    model_part => model(first(1):last(1):step(1), first(2):last(2):step(2), first(3):last(3):step(3))
    select case (merge(random(4), 1, size(part) >= n))
    case (2); call MPI_Type_contiguous(merge(n, 2, random(2) == 1), MPI_INTEGER, item)
    case (3); call MPI_Type_vector(2, 2, 5, MPI_INTEGER, item)
    case (4); call MPI_Type_indexed(2, [1, 2], [3, 0], MPI_INTEGER, item)
    case default; item = MPI_INTEGER
    end select
    if (item /= MPI_INTEGER) call MPI_Type_commit(item)
    call MPI_Type_get_extent(item, lower, extent)
    call MPI_Type_size(item, bytes)
    items = random(4 * size(part) / int(extent))
    elements = items * bytes / 4
  end subroutine

  subroutine reset
    grid = reshape([(i + 1000 * rank, i=1, n**3)], shape(grid))
    model = grid
    flat = pack(model_part, .true.)
  end subroutine

  ! The same call has been made on `part` and on `flat`.
  subroutine compare(what)
    character(*) :: what
    model_part = reshape(flat, shape(model_part))
    call check(all(grid == model), what)
    call reset
  end subroutine

  subroutine messages
    integer :: got(elements), wanted(elements), count
    type(MPI_Status) :: status
    call reset
    call MPI_Isend(part, items, item, other, 0, MPI_COMM_WORLD, request)
    call MPI_Recv(got, elements, MPI_INTEGER, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    call MPI_Sendrecv(flat, items, item, other, 1, wanted, elements, MPI_INTEGER, other, 1, MPI_COMM_WORLD, status)
    call check(all(got == wanted), 'MPI_Isend')
    call MPI_Irecv(part, items, item, other, 2, MPI_COMM_WORLD, request)
    call MPI_Send(-got, elements, MPI_INTEGER, other, 2, MPI_COMM_WORLD)
    call MPI_Wait(request, status)
    call MPI_Get_count(status, item, count)
    call check(count == items, 'the count in a status')
    call MPI_Sendrecv(-got, elements, MPI_INTEGER, other, 3, flat, items, item, other, 3, MPI_COMM_WORLD, status)
    call compare('MPI_Irecv')
  end subroutine

  subroutine one_sided
    call MPI_Win_fence(0, win)
    call MPI_Get(part, items, item, other, 0_8, elements, MPI_INTEGER, win)
    call MPI_Get(flat, items, item, other, 0_8, elements, MPI_INTEGER, win)
    call MPI_Win_fence(0, win)
    call MPI_Accumulate(part, items, item, other, 0_8, elements, MPI_INTEGER, MPI_SUM, win)
    call MPI_Win_fence(0, win)
    call check(all(exposed == [(merge(-2 * i, -i, i <= elements), i=1, n**3)]), 'MPI_Accumulate')
    exposed = [(-i, i=1, n**3)]
    call compare('MPI_Get')
  end subroutine

  subroutine collectives
    logical :: done
    call MPI_Ibcast(part, items, item, 0, MPI_COMM_WORLD, request)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    call MPI_Bcast(flat, items, item, 0, MPI_COMM_WORLD)
    call compare('MPI_Ibcast')
    call MPI_Iallreduce(model_part, part, elements, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, request)
    done = .false.
    do while (.not. done)
      call MPI_Test(request, done, MPI_STATUS_IGNORE)
    end do
    call MPI_Allreduce(MPI_IN_PLACE, flat, elements, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD)
    call compare('MPI_Iallreduce')
    call MPI_Alltoall(MPI_IN_PLACE, 0, item, part, items / 2, item, MPI_COMM_WORLD)
    call MPI_Alltoall(MPI_IN_PLACE, 0, item, flat, items / 2, item, MPI_COMM_WORLD)
    call compare('MPI_Alltoall')
  end subroutine

  subroutine broadcast(values)
    integer, pointer, asynchronous :: values(:)
    call MPI_Ibcast(values, size(values), MPI_INTEGER, 1, MPI_COMM_WORLD, request)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
  end subroutine

  subroutine persistent_and_components
    type particle
      real(8) :: mass
      integer :: charge
    end type
    type(particle), target, asynchronous :: particles(3)
    integer, pointer, asynchronous :: charges(:)
    integer, asynchronous :: row(6)
    type(MPI_Request) :: requests(2)
    row = 0
    requests(1) = MPI_REQUEST_NULL
    call MPI_Allreduce_init(MPI_IN_PLACE, row(1::2), 2, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, MPI_INFO_NULL, requests(2))
    do round = 1, 3
      row = round
      call MPI_Start(requests(2))
      row(5) = -1
      call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)
      call check(all(row == [2 * round, round, 2 * round, round, -1, round]), 'a persistent reduction')
    end do
    row = 0
    call MPI_Request_free(requests(2))
    call check(all(row == 0), 'freeing a persistent reduction')
    particles = particle(1, rank)
    charges => particles%charge
    call broadcast(charges)
    call check(all(particles%charge == 1) .and. all(particles%mass == 1), 'a pointer to components')
    ! gfortran passes a temporary copy of these.
    if (index(compiler_version(), 'GCC') > 0) return
    call MPI_Irecv(particles(3:1:-2)%mass, 2, MPI_REAL8, 0, 0, MPI_COMM_SELF, request)
    call MPI_Send([5d0, 6d0], 2, MPI_REAL8, 0, 0, MPI_COMM_SELF)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    call check(all(particles%charge == 1) .and. all(particles%mass == [6, 1, 5]), 'a component of an array of structures')
  end subroutine
end program
