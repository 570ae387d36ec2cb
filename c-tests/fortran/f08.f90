! Each way in which mpi_f08 differs from `use mpi`. It keeps to MPI 3.1, so that the vendors' modules compile it too.
! ranks: 1 3
! tags: once
! cflags: -O2
module f08_helpers
  use mpi_f08
  use, intrinsic :: iso_c_binding
  implicit none
  type(MPI_Comm) :: handled_comm
  integer :: handled_code = 0, deleted = 0
contains
  subroutine check(holds, what)
    logical :: holds
    character(*) :: what
    if (holds) return
    print *, 'failed: ', what
    call MPI_Abort(MPI_COMM_WORLD, 1)
  end subroutine

  subroutine append_digit(invec, inoutvec, len, datatype)
    type(c_ptr), value :: invec, inoutvec
    integer :: len
    type(MPI_Datatype) :: datatype
    integer, pointer :: in(:), inout(:)
    call check(datatype == MPI_INTEGER, 'the datatype that an operation sees')
    call c_f_pointer(invec, in, [len])
    call c_f_pointer(inoutvec, inout, [len])
    inout = in * 10 ** (1 + int(log10(real(inout)))) + inout
  end subroutine

  subroutine handler(comm, code)
    type(MPI_Comm) :: comm
    integer :: code
    handled_comm = comm
    handled_code = code
  end subroutine

  subroutine on_delete(comm, keyval, value, extra, ierror)
    type(MPI_Comm) :: comm
    integer :: keyval, ierror
    integer(MPI_ADDRESS_KIND) :: value, extra
    call check(value == 2_8**40 .and. extra == 7 .and. comm%MPI_VAL /= keyval, 'the arguments of a delete callback')
    deleted = deleted + 1
    ierror = MPI_SUCCESS
  end subroutine

  logical function are_alike(first, second)
    class(*) :: first, second
    are_alike = same_type_as(first, second)
  end function
end module

program f08
  use f08_helpers
  implicit none
  integer :: rank, ranks, next, previous, ierror, provided

  provided = -1
  call MPI_Init_thread(MPI_THREAD_FUNNELED, provided)
  if (provided < MPI_THREAD_FUNNELED) call check(.false., 'an optimiser knows that provided is written')
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  ierror = -1
  call PMPI_Comm_size(size=ranks, ierror=ierror, comm=MPI_COMM_WORLD)
  call check(ierror == MPI_SUCCESS .and. ranks > rank, 'keywords')
  next = mod(rank + 1, ranks)
  previous = mod(rank + ranks - 1, ranks)
  call handles
  call requests_and_statuses
  call special_values
  call callbacks
  call strings_and_memory
  call MPI_Finalize()
contains
  subroutine handles
    type(MPI_Comm) :: copy
    class(*), allocatable :: boxed
    integer :: bytes
    complex(8) :: matrix(2, 2)
    call MPI_Comm_dup(MPI_COMM_WORLD, copy)
    call check(copy /= MPI_COMM_WORLD .and. .not. copy == MPI_COMM_NULL, 'operators')
    allocate (boxed, source=MPI_COMM_WORLD)
    call check(are_alike(boxed, copy) .and. .not. are_alike(boxed, MPI_SUM), 'polymorphism')
    call MPI_Comm_free(copy)
    call check(copy == MPI_COMM_NULL, 'a freed handle')
    call MPI_Sizeof(matrix, bytes, ierror)
    call check(bytes == 16 .and. MPI_Wtime() > -1 .and. MPI_Wtick() > 0, 'functions')
    call check(MPI_Aint_diff(MPI_Aint_add(2_8**40, 3_8), 2_8**40) == 3, 'address arithmetic')
  end subroutine

  subroutine requests_and_statuses
    type(MPI_Request) :: requests(2)
    type(MPI_Status) :: status, statuses(2)
    real(8), asynchronous :: got(3)
    integer :: index, count, row(6)
    requests(1) = MPI_REQUEST_NULL
    call MPI_Irecv(got, 3, MPI_DOUBLE_PRECISION, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, requests(2))
    call MPI_Send([1d0, 2d0], 2, MPI_DOUBLE_PRECISION, next, 9, MPI_COMM_WORLD)
    call MPI_Waitany(2, requests, index, status)
    call MPI_Get_count(status, MPI_DOUBLE_PRECISION, count)
    call check(index == 2 .and. requests(2) == MPI_REQUEST_NULL .and. count == 2 .and. got(2) == 2, 'waitany')
    call check(status%MPI_SOURCE == previous .and. status%MPI_TAG == 9, 'a status')
    call MPI_Isend(rank, 1, MPI_INTEGER, next, 4, MPI_COMM_WORLD, requests(1))
    call MPI_Irecv(count, 1, MPI_INTEGER, previous, 4, MPI_COMM_WORLD, requests(2))
    call MPI_Waitall(2, requests, statuses)
    call check(statuses(2)%MPI_TAG == 4, 'statuses')
    row = 0
    call MPI_Sendrecv([1, 2, 3], 3, MPI_INTEGER, next, 5, row(1::2), 3, MPI_INTEGER, previous, 5, MPI_COMM_WORLD, &
                      MPI_STATUS_IGNORE)
    call check(all(row == [1, 0, 2, 0, 3, 0]) .and. MPI_STATUS_IGNORE%MPI_TAG == 0, 'a section')
  end subroutine

  subroutine special_values
    type(MPI_Comm) :: graph
    type(MPI_Datatype) :: absolute
    type(MPI_Request) :: requests(1)
    integer(MPI_ADDRESS_KIND) :: address(1)
    integer, volatile :: total
    integer :: in, out
    logical :: weighted
    total = 1
    call MPI_Iallreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, requests(1))
    call MPI_Waitall(1, requests, MPI_STATUSES_IGNORE)
    call check(total == ranks, 'MPI_IN_PLACE')
    total = rank + 5
    call MPI_Get_address(total, address(1))
    call MPI_Type_create_struct(1, [1], address, [MPI_INTEGER], absolute)
    call MPI_Type_commit(absolute)
    call MPI_Bcast(MPI_BOTTOM, 1, absolute, 0, MPI_COMM_WORLD)
    call MPI_F_sync_reg(total)
    call check(total == 5, 'MPI_BOTTOM')
    call MPI_Type_free(absolute)
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [previous], MPI_UNWEIGHTED, 1, [next], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., graph)
    call MPI_Dist_graph_neighbors_count(graph, in, out, weighted)
    call check(in == 1 .and. .not. weighted, 'MPI_UNWEIGHTED')
    call MPI_Comm_free(graph)
  end subroutine

  subroutine callbacks
    type(MPI_Op) :: op
    type(MPI_Errhandler) :: errhandler
    type(MPI_Comm) :: first, second
    integer(MPI_ADDRESS_KIND) :: value
    integer :: digits, keyval
    logical :: found
    call MPI_Op_create(append_digit, .false., op)
    call MPI_Scan(rank + 1, digits, 1, MPI_INTEGER, op, MPI_COMM_WORLD)
    call check(digits == 123 / 10 ** (2 - rank), 'an operation')
    call MPI_Op_free(op)
    call MPI_Comm_dup(MPI_COMM_WORLD, first)
    call MPI_Comm_create_errhandler(handler, errhandler)
    call MPI_Comm_set_errhandler(first, errhandler)
    call MPI_Errhandler_free(errhandler)
    call MPI_Comm_call_errhandler(first, MPI_ERR_OTHER)
    call check(handled_comm == first .and. handled_code == MPI_ERR_OTHER, 'an error handler')
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, on_delete, keyval, 7_8)
    call MPI_Comm_set_attr(first, keyval, 2_8**40)
    call MPI_Comm_dup(first, second)
    call MPI_Comm_free(first)
    call MPI_Comm_get_attr(second, keyval, value, found)
    call MPI_Comm_free(second)
    call check(found .and. value == 2_8**40 .and. deleted == 2, 'an attribute')
    call MPI_Comm_free_keyval(keyval)
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, found)
    call check(found .and. value == huge(0), 'a predefined attribute')
  end subroutine

  subroutine strings_and_memory
    type(MPI_Info) :: info
    type(c_ptr) :: memory, detached
    character, pointer :: bytes(:)
    character(8) :: value
    integer :: size
    logical :: found
    call MPI_Info_create(info)
    call MPI_Info_set(info, ' key ', 'text')
    call MPI_Info_get(info, 'key', 8, value, found)
    call check(found .and. value == 'text', 'strings')
    call MPI_Info_free(info)
    call MPI_Alloc_mem(4096_8, MPI_INFO_NULL, memory)
    call c_f_pointer(memory, bytes, [4096])
    call MPI_Buffer_attach(bytes, 4096)
    call MPI_Buffer_detach(detached, size)
    call check(c_associated(detached, memory) .and. size == 4096, 'the address of a detached buffer')
    call MPI_Free_mem(bytes)
  end subroutine
end program
