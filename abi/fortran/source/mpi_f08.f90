! The module of `use mpi_f08`.
module mpi_f08
  use, intrinsic :: iso_c_binding, only: c_ptr
  use mpi_f08_types
  implicit none
  private :: c_ptr
  include 'callbacks.f90'
  include 'interfaces_f08.f90'

  interface
    real(8) function MPI_Wtime_f08()
    end function
    integer(8) function MPI_Aint_add_f08(base, disp)
      integer(8), intent(in) :: base, disp
    end function
    integer(8) function MPI_Aint_diff_f08(addr1, addr2)
      integer(8), intent(in) :: addr1, addr2
    end function
    subroutine MPI_Pcontrol_f08(level)
      integer, intent(in) :: level
    end subroutine
    subroutine MPI_F_sync_reg_f08ts(buf)
      type(*), asynchronous :: buf(..)
    end subroutine
    subroutine MPI_Sizeof_f08(x, size, ierror) bind(C, name='stride_sizeof_f08')
      use, intrinsic :: iso_c_binding, only: c_int
      type(*), intent(in) :: x(..)
      integer(c_int), intent(out) :: size
      integer(c_int), optional, intent(out) :: ierror
    end subroutine
  end interface
  procedure(MPI_Wtime_f08) :: PMPI_Wtime_f08, MPI_Wtick_f08, PMPI_Wtick_f08
  procedure(MPI_Aint_add_f08) :: PMPI_Aint_add_f08
  procedure(MPI_Aint_diff_f08) :: PMPI_Aint_diff_f08
  procedure(MPI_Pcontrol_f08) :: PMPI_Pcontrol_f08
  procedure(MPI_F_sync_reg_f08ts) :: PMPI_F_sync_reg_f08ts

  interface MPI_Wtime; procedure MPI_Wtime_f08; end interface
  interface PMPI_Wtime; procedure PMPI_Wtime_f08; end interface
  interface MPI_Wtick; procedure MPI_Wtick_f08; end interface
  interface PMPI_Wtick; procedure PMPI_Wtick_f08; end interface
  interface MPI_Aint_add; procedure MPI_Aint_add_f08; end interface
  interface PMPI_Aint_add; procedure PMPI_Aint_add_f08; end interface
  interface MPI_Aint_diff; procedure MPI_Aint_diff_f08; end interface
  interface PMPI_Aint_diff; procedure PMPI_Aint_diff_f08; end interface
  interface MPI_Pcontrol; procedure MPI_Pcontrol_f08; end interface
  interface PMPI_Pcontrol; procedure PMPI_Pcontrol_f08; end interface
  interface MPI_F_sync_reg; procedure MPI_F_sync_reg_f08ts; end interface
  interface PMPI_F_sync_reg; procedure PMPI_F_sync_reg_f08ts; end interface
  interface MPI_Sizeof; procedure MPI_Sizeof_f08; end interface
  interface PMPI_Sizeof; procedure MPI_Sizeof_f08; end interface
end module
