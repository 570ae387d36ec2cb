! Each way in which an argument differs from C's, through `use mpi`.
! ranks: 1 3
! tags: once
module helpers
  use mpi
  implicit none
  integer :: handled_comm = 0, handled_code = 0, deleted = 0
contains
  subroutine check(holds, what)
    logical :: holds
    character(*) :: what
    integer :: ierror
    if (holds) return
    print *, 'failed: ', what
    call MPI_Abort(MPI_COMM_WORLD, 1, ierror)
  end subroutine

  subroutine append_digit(in, inout, length, datatype)
    integer :: length, datatype, in(length), inout(length)
    call check(datatype == MPI_INTEGER, 'the datatype that an operation sees')
    inout = in * 10 ** (1 + int(log10(real(inout)))) + inout
  end subroutine

  subroutine handler(comm, code)
    integer :: comm, code
    handled_comm = comm
    handled_code = code
  end subroutine

  subroutine on_delete(comm, keyval, value, extra, ierror)
    integer :: comm, keyval, ierror
    integer(MPI_ADDRESS_KIND) :: value, extra
    call check(value == 2_8**40 .and. extra == 7 .and. comm /= keyval, 'the arguments of a delete callback')
    deleted = deleted + 1
    ierror = MPI_SUCCESS
  end subroutine
end module

program with_module
  use helpers
  use, intrinsic :: iso_c_binding
  implicit none
  integer :: ierror, rank, ranks, next, previous, provided

  call MPI_Init_thread(MPI_THREAD_FUNNELED, provided, ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierror)
  next = mod(rank + 1, ranks)
  previous = mod(rank + ranks - 1, ranks)
  call requests_and_statuses
  call collectives
  call datatypes
  call strings
  call attributes_and_handlers
  call windows_and_files
  call check(MPI_Wtick() > 0 .and. provided == MPI_THREAD_FUNNELED, 'functions')
  call MPI_Finalize(ierror)
contains
  subroutine requests_and_statuses
    integer :: requests(2), status(MPI_STATUS_SIZE), statuses(MPI_STATUS_SIZE, 2), indices(2), index, count
    double precision :: got(3)
    requests(1) = MPI_REQUEST_NULL
    call MPI_Irecv(got, 3, MPI_DOUBLE_PRECISION, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, requests(2), ierror)
    call MPI_Send([1d0, 2d0], 2, MPI_DOUBLE_PRECISION, next, 9, MPI_COMM_WORLD, ierror)
    call MPI_Waitany(2, requests, index, status, ierror)
    call MPI_Get_count(status, MPI_DOUBLE_PRECISION, count, ierror)
    call check(index == 2 .and. requests(2) == MPI_REQUEST_NULL .and. count == 2, 'waitany')
    call check(status(MPI_SOURCE) == previous .and. status(MPI_TAG) == 9, 'a status')
    call MPI_Waitany(2, requests, index, MPI_STATUS_IGNORE, ierror)
    call check(index == MPI_UNDEFINED .and. all(MPI_STATUS_IGNORE == 0), 'waitany on null requests')
    call MPI_Irecv(count, 1, MPI_INTEGER, previous, 1, MPI_COMM_WORLD, requests(2), ierror)
    call MPI_Send(rank, 1, MPI_INTEGER, next, 1, MPI_COMM_WORLD, ierror)
    call MPI_Waitsome(2, requests, index, indices, statuses, ierror)
    call check(index == 1 .and. indices(1) == 2 .and. statuses(MPI_TAG, 1) == 1, 'waitsome')
  end subroutine

  subroutine collectives
    integer :: value, op, ring, at, counts(ranks), displacements(ranks), types(ranks), got(ranks)
    logical :: periodic(1), weighted
    value = rank + 1
    call MPI_Op_create(append_digit, .false., op, ierror)
    call MPI_Allreduce(MPI_IN_PLACE, value, 1, MPI_INTEGER, op, MPI_COMM_WORLD, ierror)
    call check(value == merge(123, 1, ranks == 3), 'a user operation in place')
    call MPI_Op_free(op, ierror)
    counts = 1
    displacements = [(4 * at, at = 0, ranks - 1)]
    types = MPI_INTEGER
    call MPI_Alltoallw(displacements + rank, counts, displacements, types, got, counts, displacements, types, &
                       MPI_COMM_WORLD, ierror)
    call check(all(got == [(4 * rank + at, at = 0, ranks - 1)]), 'arrays of datatypes')
    call MPI_Cart_create(MPI_COMM_WORLD, 1, [ranks], [.true.], .false., ring, ierror)
    call MPI_Cart_get(ring, 1, counts, periodic, got, ierror)
    call check(periodic(1) .and. counts(1) == ranks, 'logicals')
    call MPI_Comm_free(ring, ierror)
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [previous], MPI_UNWEIGHTED, 1, [next], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., ring, ierror)
    call MPI_Dist_graph_neighbors_count(ring, at, value, weighted, ierror)
    call check(.not. weighted, 'MPI_UNWEIGHTED')
    call MPI_Comm_free(ring, ierror)
  end subroutine

  subroutine datatypes
    integer, volatile :: number
    integer :: absolute, bytes
    integer(MPI_ADDRESS_KIND) :: address(1)
    number = rank + 5
    call MPI_Get_address(number, address(1), ierror)
    call MPI_Type_create_struct(1, [1], address, [MPI_INTEGER], absolute, ierror)
    call MPI_Type_commit(absolute, ierror)
    call MPI_Bcast(MPI_BOTTOM, 1, absolute, 0, MPI_COMM_WORLD, ierror)
    call MPI_Type_free(absolute, ierror)
    call check(number == 5 .and. absolute == MPI_DATATYPE_NULL, 'MPI_BOTTOM')
    call MPI_Sizeof(address, bytes, ierror)
    call check(bytes == 8, 'MPI_Sizeof')
  end subroutine

  subroutine strings
    character(MPI_MAX_OBJECT_NAME) :: name
    character(8) :: value
    integer :: length, info
    logical :: found
    call MPI_Comm_get_name(MPI_COMM_WORLD, name, length, ierror)
    call check(name == 'MPI_COMM_WORLD' .and. length == 14, 'a padded string')
    call MPI_Info_create(info, ierror)
    call MPI_Info_set(info, '  key ', ' a b  ', ierror)
    length = 8
    call MPI_Info_get_string(info, 'key', length, value, found, ierror)
    call check(found .and. value == 'a b' .and. length == 3, 'trimmed strings')
    call MPI_Info_free(info, ierror)
  end subroutine

  subroutine attributes_and_handlers
    integer :: key, first, second, errhandler, class
    integer(MPI_ADDRESS_KIND) :: value
    logical :: found
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, value, found, ierror)
    call check(found .and. value == huge(key), 'a predefined attribute')
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, on_delete, key, 7_8, ierror)
    call MPI_Comm_dup(MPI_COMM_WORLD, first, ierror)
    call MPI_Comm_set_attr(first, key, 2_8**40, ierror)
    call MPI_Comm_dup(first, second, ierror)
    call MPI_Comm_free(first, ierror)
    call MPI_Comm_free(second, ierror)
    call MPI_Comm_free_keyval(key, ierror)
    call check(deleted == 2, 'a copied attribute')
    call MPI_Comm_create_errhandler(handler, errhandler, ierror)
    call MPI_Comm_set_errhandler(MPI_COMM_SELF, errhandler, ierror)
    call MPI_Errhandler_free(errhandler, ierror)
    call MPI_Send(key, 1, MPI_INTEGER, 5, 0, MPI_COMM_SELF, first)
    call MPI_Error_class(handled_code, class, ierror)
    call check(first == handled_code .and. class == MPI_ERR_RANK .and. handled_comm == MPI_COMM_SELF, 'a handler')
  end subroutine

  subroutine windows_and_files
    type(c_ptr) :: base
    integer, pointer :: cell
    integer :: window, file
    call MPI_Win_allocate(4_8, 4, MPI_INFO_NULL, MPI_COMM_WORLD, base, window, ierror)
    call c_f_pointer(base, cell)
    call MPI_Win_fence(0, window, ierror)
    call MPI_Put(rank, 1, MPI_INTEGER, next, 0_8, 1, MPI_INTEGER, window, ierror)
    call MPI_Win_fence(0, window, ierror)
    call check(cell == previous, 'a window')
    call MPI_File_open(MPI_COMM_WORLD, 'fortran.scratch  ', MPI_MODE_CREATE + MPI_MODE_RDWR + MPI_MODE_DELETE_ON_CLOSE, &
                       MPI_INFO_NULL, file, ierror)
    call MPI_File_write_at(file, 4_8 * rank, rank + 40, 1, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call MPI_File_read_at(file, 4_8 * rank, cell, 1, MPI_INTEGER, MPI_STATUS_IGNORE, ierror)
    call MPI_File_close(file, ierror)
    call check(cell == rank + 40 .and. file == MPI_FILE_NULL, 'a file')
    call MPI_Win_free(window, ierror)
  end subroutine
end program
