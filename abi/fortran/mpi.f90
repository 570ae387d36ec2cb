! The module of `use mpi`. It holds no code, so the library needs no Fortran run time.
module mpi
  implicit none
  include 'mpif.h'
  include 'interfaces.f90'

  interface
    subroutine MPI_Sizeof(x, size, ierror) bind(C, name='stride_sizeof')
      use, intrinsic :: iso_c_binding, only: c_int
      type(*), dimension(..) :: x
      integer(c_int) :: size, ierror
    end subroutine
  end interface
end module
