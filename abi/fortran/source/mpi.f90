! The module of `use mpi`.
module mpi
  implicit none
  include 'kinds.h'
  include 'integers.h'
  include 'handles.h'
  include 'older.h'
  include 'commons.h'
  include 'interfaces.f90'

  interface
    real(8) function MPI_Wtime()
    end function
    integer(8) function MPI_Aint_add(base, disp)
      integer(8) :: base, disp
    end function
    integer(8) function MPI_Aint_diff(addr1, addr2)
      integer(8) :: addr1, addr2
    end function
    subroutine MPI_Pcontrol(level)
      integer :: level
    end subroutine
    subroutine MPI_F_sync_reg(buf)
      type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
    end subroutine
    subroutine MPI_Sizeof(x, size, ierror) bind(C, name='stride_sizeof')
      use, intrinsic :: iso_c_binding, only: c_int
      type(*), dimension(..) :: x
      integer(c_int) :: size, ierror
    end subroutine
  end interface
  procedure(MPI_Wtime) :: PMPI_Wtime, MPI_Wtick, PMPI_Wtick
  procedure(MPI_Aint_add) :: PMPI_Aint_add
  procedure(MPI_Aint_diff) :: PMPI_Aint_diff
  procedure(MPI_Pcontrol) :: PMPI_Pcontrol
  procedure(MPI_F_sync_reg) :: PMPI_F_sync_reg
  interface PMPI_Sizeof; procedure MPI_Sizeof; end interface
end module
