! Generated from abi/ffi by `make header`. Do not edit.
interface
subroutine MPI_Allgather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allgather) :: PMPI_Allgather
interface
subroutine MPI_Iallgather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iallgather) :: PMPI_Iallgather
interface
subroutine MPI_Allgather_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, info, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allgather_init) :: PMPI_Allgather_init
interface
subroutine MPI_Allgatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allgatherv) :: PMPI_Allgatherv
interface
subroutine MPI_Iallgatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iallgatherv) :: PMPI_Iallgatherv
interface
subroutine MPI_Allgatherv_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allgatherv_init) :: PMPI_Allgatherv_init
interface
subroutine MPI_Alltoall( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoall) :: PMPI_Alltoall
interface
subroutine MPI_Ialltoall( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ialltoall) :: PMPI_Ialltoall
interface
subroutine MPI_Alltoall_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, info, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoall_init) :: PMPI_Alltoall_init
interface
subroutine MPI_Alltoallv( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoallv) :: PMPI_Alltoallv
interface
subroutine MPI_Ialltoallv( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ialltoallv) :: PMPI_Ialltoallv
interface
subroutine MPI_Alltoallv_init( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoallv_init) :: PMPI_Alltoallv_init
interface
subroutine MPI_Alltoallw( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoallw) :: PMPI_Alltoallw
interface
subroutine MPI_Ialltoallw( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ialltoallw) :: PMPI_Ialltoallw
interface
subroutine MPI_Alltoallw_init( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alltoallw_init) :: PMPI_Alltoallw_init
interface
subroutine MPI_Barrier( &
    comm, ierror)
  import
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Barrier) :: PMPI_Barrier
interface
subroutine MPI_Ibarrier( &
    comm, request, ierror)
  import
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ibarrier) :: PMPI_Ibarrier
interface
subroutine MPI_Barrier_init( &
    comm, info, request, ierror)
  import
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Barrier_init) :: PMPI_Barrier_init
interface
subroutine MPI_Bcast( &
    buffer, count, datatype, root, &
    comm, ierror)
  import
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: count
  integer :: datatype
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Bcast) :: PMPI_Bcast
interface
subroutine MPI_Ibcast( &
    buffer, count, datatype, root, &
    comm, request, ierror)
  import
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: count
  integer :: datatype
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ibcast) :: PMPI_Ibcast
interface
subroutine MPI_Bcast_init( &
    buffer, count, datatype, root, &
    comm, info, request, ierror)
  import
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: count
  integer :: datatype
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Bcast_init) :: PMPI_Bcast_init
interface
subroutine MPI_Gather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Gather) :: PMPI_Gather
interface
subroutine MPI_Igather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Igather) :: PMPI_Igather
interface
subroutine MPI_Gather_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Gather_init) :: PMPI_Gather_init
interface
subroutine MPI_Gatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, root, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Gatherv) :: PMPI_Gatherv
interface
subroutine MPI_Igatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, root, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Igatherv) :: PMPI_Igatherv
interface
subroutine MPI_Gatherv_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, root, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Gatherv_init) :: PMPI_Gatherv_init
interface
subroutine MPI_Scatter( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scatter) :: PMPI_Scatter
interface
subroutine MPI_Iscatter( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iscatter) :: PMPI_Iscatter
interface
subroutine MPI_Scatter_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, root, comm, &
    info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scatter_init) :: PMPI_Scatter_init
interface
subroutine MPI_Scatterv( &
    sendbuf, sendcounts, displs, sendtype, &
    recvbuf, recvcount, recvtype, root, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: displs(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scatterv) :: PMPI_Scatterv
interface
subroutine MPI_Iscatterv( &
    sendbuf, sendcounts, displs, sendtype, &
    recvbuf, recvcount, recvtype, root, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: displs(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iscatterv) :: PMPI_Iscatterv
interface
subroutine MPI_Scatterv_init( &
    sendbuf, sendcounts, displs, sendtype, &
    recvbuf, recvcount, recvtype, root, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: displs(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scatterv_init) :: PMPI_Scatterv_init
interface
subroutine MPI_Neighbor_allgather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_allgather) :: PMPI_Neighbor_allgather
interface
subroutine MPI_Ineighbor_allgather( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ineighbor_allgather) :: PMPI_Ineighbor_allgather
interface
subroutine MPI_Neighbor_allgather_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, info, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_allgather_init) :: PMPI_Neighbor_allgather_init
interface
subroutine MPI_Neighbor_allgatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_allgatherv) :: PMPI_Neighbor_allgatherv
interface
subroutine MPI_Ineighbor_allgatherv( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ineighbor_allgatherv) :: PMPI_Ineighbor_allgatherv
interface
subroutine MPI_Neighbor_allgatherv_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcounts, displs, recvtype, comm, &
    info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: displs(*)
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_allgatherv_init) :: PMPI_Neighbor_allgatherv_init
interface
subroutine MPI_Neighbor_alltoall( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoall) :: PMPI_Neighbor_alltoall
interface
subroutine MPI_Ineighbor_alltoall( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ineighbor_alltoall) :: PMPI_Ineighbor_alltoall
interface
subroutine MPI_Neighbor_alltoall_init( &
    sendbuf, sendcount, sendtype, recvbuf, &
    recvcount, recvtype, comm, info, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoall_init) :: PMPI_Neighbor_alltoall_init
interface
subroutine MPI_Neighbor_alltoallv( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoallv) :: PMPI_Neighbor_alltoallv
interface
subroutine MPI_Ineighbor_alltoallv( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ineighbor_alltoallv) :: PMPI_Ineighbor_alltoallv
interface
subroutine MPI_Neighbor_alltoallv_init( &
    sendbuf, sendcounts, sdispls, sendtype, &
    recvbuf, recvcounts, rdispls, recvtype, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer :: sdispls(*)
  integer :: sendtype
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: rdispls(*)
  integer :: recvtype
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoallv_init) :: PMPI_Neighbor_alltoallv_init
interface
subroutine MPI_Neighbor_alltoallw( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer(MPI_ADDRESS_KIND) :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer(MPI_ADDRESS_KIND) :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoallw) :: PMPI_Neighbor_alltoallw
interface
subroutine MPI_Ineighbor_alltoallw( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer(MPI_ADDRESS_KIND) :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer(MPI_ADDRESS_KIND) :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ineighbor_alltoallw) :: PMPI_Ineighbor_alltoallw
interface
subroutine MPI_Neighbor_alltoallw_init( &
    sendbuf, sendcounts, sdispls, sendtypes, &
    recvbuf, recvcounts, rdispls, recvtypes, &
    comm, info, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcounts(*)
  integer(MPI_ADDRESS_KIND) :: sdispls(*)
  integer :: sendtypes(*)
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer(MPI_ADDRESS_KIND) :: rdispls(*)
  integer :: recvtypes(*)
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Neighbor_alltoallw_init) :: PMPI_Neighbor_alltoallw_init
interface
subroutine MPI_Reduce( &
    sendbuf, recvbuf, count, datatype, &
    op, root, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: root
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce) :: PMPI_Reduce
interface
subroutine MPI_Ireduce( &
    sendbuf, recvbuf, count, datatype, &
    op, root, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: root
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ireduce) :: PMPI_Ireduce
interface
subroutine MPI_Reduce_init( &
    sendbuf, recvbuf, count, datatype, &
    op, root, comm, info, &
    request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: root
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_init) :: PMPI_Reduce_init
interface
subroutine MPI_Allreduce( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allreduce) :: PMPI_Allreduce
interface
subroutine MPI_Iallreduce( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iallreduce) :: PMPI_Iallreduce
interface
subroutine MPI_Allreduce_init( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, info, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Allreduce_init) :: PMPI_Allreduce_init
interface
subroutine MPI_Reduce_scatter_block( &
    sendbuf, recvbuf, recvcount, datatype, &
    op, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_scatter_block) :: PMPI_Reduce_scatter_block
interface
subroutine MPI_Ireduce_scatter_block( &
    sendbuf, recvbuf, recvcount, datatype, &
    op, comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ireduce_scatter_block) :: PMPI_Ireduce_scatter_block
interface
subroutine MPI_Reduce_scatter_block_init( &
    sendbuf, recvbuf, recvcount, datatype, &
    op, comm, info, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_scatter_block_init) :: PMPI_Reduce_scatter_block_init
interface
subroutine MPI_Reduce_scatter( &
    sendbuf, recvbuf, recvcounts, datatype, &
    op, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_scatter) :: PMPI_Reduce_scatter
interface
subroutine MPI_Ireduce_scatter( &
    sendbuf, recvbuf, recvcounts, datatype, &
    op, comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ireduce_scatter) :: PMPI_Ireduce_scatter
interface
subroutine MPI_Reduce_scatter_init( &
    sendbuf, recvbuf, recvcounts, datatype, &
    op, comm, info, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcounts(*)
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_scatter_init) :: PMPI_Reduce_scatter_init
interface
subroutine MPI_Scan( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scan) :: PMPI_Scan
interface
subroutine MPI_Iscan( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iscan) :: PMPI_Iscan
interface
subroutine MPI_Scan_init( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, info, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Scan_init) :: PMPI_Scan_init
interface
subroutine MPI_Exscan( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Exscan) :: PMPI_Exscan
interface
subroutine MPI_Iexscan( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, request, ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iexscan) :: PMPI_Iexscan
interface
subroutine MPI_Exscan_init( &
    sendbuf, recvbuf, count, datatype, &
    op, comm, info, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Exscan_init) :: PMPI_Exscan_init
interface
subroutine MPI_Dims_create( &
    nnodes, ndims, dims, ierror)
  import
  integer :: nnodes
  integer :: ndims
  integer :: dims(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Dims_create) :: PMPI_Dims_create
interface
subroutine MPI_Cart_create( &
    comm_old, ndims, dims, periods, &
    reorder, comm_cart, ierror)
  import
  integer :: comm_old
  integer :: ndims
  integer :: dims(*)
  logical :: periods(*)
  logical :: reorder
  integer :: comm_cart
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_create) :: PMPI_Cart_create
interface
subroutine MPI_Cart_map( &
    comm, ndims, dims, periods, &
    newrank, ierror)
  import
  integer :: comm
  integer :: ndims
  integer :: dims(*)
  logical :: periods(*)
  integer :: newrank
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_map) :: PMPI_Cart_map
interface
subroutine MPI_Cartdim_get( &
    comm, ndims, ierror)
  import
  integer :: comm
  integer :: ndims
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cartdim_get) :: PMPI_Cartdim_get
interface
subroutine MPI_Cart_get( &
    comm, maxdims, dims, periods, &
    coords, ierror)
  import
  integer :: comm
  integer :: maxdims
  integer :: dims(*)
  logical :: periods(*)
  integer :: coords(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_get) :: PMPI_Cart_get
interface
subroutine MPI_Cart_rank( &
    comm, coords, rank, ierror)
  import
  integer :: comm
  integer :: coords(*)
  integer :: rank
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_rank) :: PMPI_Cart_rank
interface
subroutine MPI_Cart_coords( &
    comm, rank, maxdims, coords, &
    ierror)
  import
  integer :: comm
  integer :: rank
  integer :: maxdims
  integer :: coords(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_coords) :: PMPI_Cart_coords
interface
subroutine MPI_Cart_shift( &
    comm, direction, disp, rank_source, &
    rank_dest, ierror)
  import
  integer :: comm
  integer :: direction
  integer :: disp
  integer :: rank_source
  integer :: rank_dest
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_shift) :: PMPI_Cart_shift
interface
subroutine MPI_Cart_sub( &
    comm, remain_dims, newcomm, ierror)
  import
  integer :: comm
  logical :: remain_dims(*)
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cart_sub) :: PMPI_Cart_sub
interface
subroutine MPI_Comm_group( &
    comm, group, ierror)
  import
  integer :: comm
  integer :: group
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_group) :: PMPI_Comm_group
interface
subroutine MPI_Comm_compare( &
    comm1, comm2, result, ierror)
  import
  integer :: comm1
  integer :: comm2
  integer :: result
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_compare) :: PMPI_Comm_compare
interface
subroutine MPI_Comm_dup( &
    comm, newcomm, ierror)
  import
  integer :: comm
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_dup) :: PMPI_Comm_dup
interface
subroutine MPI_Comm_dup_with_info( &
    comm, info, newcomm, ierror)
  import
  integer :: comm
  integer :: info
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_dup_with_info) :: PMPI_Comm_dup_with_info
interface
subroutine MPI_Comm_idup( &
    comm, newcomm, request, ierror)
  import
  integer :: comm
  integer :: newcomm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_idup) :: PMPI_Comm_idup
interface
subroutine MPI_Comm_idup_with_info( &
    comm, info, newcomm, request, &
    ierror)
  import
  integer :: comm
  integer :: info
  integer :: newcomm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_idup_with_info) :: PMPI_Comm_idup_with_info
interface
subroutine MPI_Comm_create( &
    comm, group, newcomm, ierror)
  import
  integer :: comm
  integer :: group
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_create) :: PMPI_Comm_create
interface
subroutine MPI_Comm_create_group( &
    comm, group, tag, newcomm, &
    ierror)
  import
  integer :: comm
  integer :: group
  integer :: tag
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_create_group) :: PMPI_Comm_create_group
interface
subroutine MPI_Comm_create_from_group( &
    group, stringtag, info, errhandler, &
    newcomm, ierror)
  import
  integer :: group
  character(*) :: stringtag
  integer :: info
  integer :: errhandler
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_create_from_group) :: PMPI_Comm_create_from_group
interface
subroutine MPI_Comm_split( &
    comm, color, key, newcomm, &
    ierror)
  import
  integer :: comm
  integer :: color
  integer :: key
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_split) :: PMPI_Comm_split
interface
subroutine MPI_Comm_split_type( &
    comm, split_type, key, info, &
    newcomm, ierror)
  import
  integer :: comm
  integer :: split_type
  integer :: key
  integer :: info
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_split_type) :: PMPI_Comm_split_type
interface
subroutine MPI_Get_hw_resource_info( &
    hw_info, ierror)
  import
  integer :: hw_info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_hw_resource_info) :: PMPI_Get_hw_resource_info
interface
subroutine MPI_Comm_free( &
    comm, ierror)
  import
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_free) :: PMPI_Comm_free
interface
subroutine MPI_Comm_set_info( &
    comm, info, ierror)
  import
  integer :: comm
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_set_info) :: PMPI_Comm_set_info
interface
subroutine MPI_Comm_get_info( &
    comm, info_used, ierror)
  import
  integer :: comm
  integer :: info_used
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_get_info) :: PMPI_Comm_get_info
interface
subroutine MPI_Comm_set_name( &
    comm, comm_name, ierror)
  import
  integer :: comm
  character(*) :: comm_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_set_name) :: PMPI_Comm_set_name
interface
subroutine MPI_Comm_get_name( &
    comm, comm_name, resultlen, ierror)
  import
  integer :: comm
  character(*) :: comm_name
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_get_name) :: PMPI_Comm_get_name
interface
subroutine MPI_Comm_spawn( &
    command, argv, maxprocs, info, &
    root, comm, intercomm, array_of_errcodes, &
    ierror)
  import
  character(*) :: command
  character(*) :: argv(*)
  integer :: maxprocs
  integer :: info
  integer :: root
  integer :: comm
  integer :: intercomm
  integer :: array_of_errcodes(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_spawn) :: PMPI_Comm_spawn
interface
subroutine MPI_Comm_spawn_multiple( &
    count, array_of_commands, array_of_argv, array_of_maxprocs, &
    array_of_info, root, comm, intercomm, &
    array_of_errcodes, ierror)
  import
  integer :: count
  character(*) :: array_of_commands(*)
  character(*) :: array_of_argv(count, *)
  integer :: array_of_maxprocs(*)
  integer :: array_of_info(*)
  integer :: root
  integer :: comm
  integer :: intercomm
  integer :: array_of_errcodes(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_spawn_multiple) :: PMPI_Comm_spawn_multiple
interface
subroutine MPI_Comm_get_parent( &
    parent, ierror)
  import
  integer :: parent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_get_parent) :: PMPI_Comm_get_parent
interface
subroutine MPI_Open_port( &
    info, port_name, ierror)
  import
  integer :: info
  character(*) :: port_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Open_port) :: PMPI_Open_port
interface
subroutine MPI_Close_port( &
    port_name, ierror)
  import
  character(*) :: port_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Close_port) :: PMPI_Close_port
interface
subroutine MPI_Comm_accept( &
    port_name, info, root, comm, &
    newcomm, ierror)
  import
  character(*) :: port_name
  integer :: info
  integer :: root
  integer :: comm
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_accept) :: PMPI_Comm_accept
interface
subroutine MPI_Comm_connect( &
    port_name, info, root, comm, &
    newcomm, ierror)
  import
  character(*) :: port_name
  integer :: info
  integer :: root
  integer :: comm
  integer :: newcomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_connect) :: PMPI_Comm_connect
interface
subroutine MPI_Publish_name( &
    service_name, info, port_name, ierror)
  import
  character(*) :: service_name
  integer :: info
  character(*) :: port_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Publish_name) :: PMPI_Publish_name
interface
subroutine MPI_Unpublish_name( &
    service_name, info, port_name, ierror)
  import
  character(*) :: service_name
  integer :: info
  character(*) :: port_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Unpublish_name) :: PMPI_Unpublish_name
interface
subroutine MPI_Lookup_name( &
    service_name, info, port_name, ierror)
  import
  character(*) :: service_name
  integer :: info
  character(*) :: port_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Lookup_name) :: PMPI_Lookup_name
interface
subroutine MPI_Comm_join( &
    fd, intercomm, ierror)
  import
  integer :: fd
  integer :: intercomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_join) :: PMPI_Comm_join
interface
subroutine MPI_Comm_disconnect( &
    comm, ierror)
  import
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_disconnect) :: PMPI_Comm_disconnect
interface
subroutine MPI_Topo_test( &
    comm, status, ierror)
  import
  integer :: comm
  integer :: status
  integer :: ierror
end subroutine
end interface
procedure(MPI_Topo_test) :: PMPI_Topo_test
interface
subroutine MPI_Graph_create( &
    comm_old, nnodes, index, edges, &
    reorder, comm_graph, ierror)
  import
  integer :: comm_old
  integer :: nnodes
  integer :: index(*)
  integer :: edges(*)
  logical :: reorder
  integer :: comm_graph
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graph_create) :: PMPI_Graph_create
interface
subroutine MPI_Graph_map( &
    comm, nnodes, index, edges, &
    newrank, ierror)
  import
  integer :: comm
  integer :: nnodes
  integer :: index(*)
  integer :: edges(*)
  integer :: newrank
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graph_map) :: PMPI_Graph_map
interface
subroutine MPI_Graphdims_get( &
    comm, nnodes, nedges, ierror)
  import
  integer :: comm
  integer :: nnodes
  integer :: nedges
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graphdims_get) :: PMPI_Graphdims_get
interface
subroutine MPI_Graph_get( &
    comm, maxindex, maxedges, index, &
    edges, ierror)
  import
  integer :: comm
  integer :: maxindex
  integer :: maxedges
  integer :: index(*)
  integer :: edges(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graph_get) :: PMPI_Graph_get
interface
subroutine MPI_Graph_neighbors_count( &
    comm, rank, nneighbors, ierror)
  import
  integer :: comm
  integer :: rank
  integer :: nneighbors
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graph_neighbors_count) :: PMPI_Graph_neighbors_count
interface
subroutine MPI_Graph_neighbors( &
    comm, rank, maxneighbors, neighbors, &
    ierror)
  import
  integer :: comm
  integer :: rank
  integer :: maxneighbors
  integer :: neighbors(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Graph_neighbors) :: PMPI_Graph_neighbors
interface
subroutine MPI_Dist_graph_create_adjacent( &
    comm_old, indegree, sources, sourceweights, &
    outdegree, destinations, destweights, info, &
    reorder, comm_dist_graph, ierror)
  import
  integer :: comm_old
  integer :: indegree
  integer :: sources(*)
  integer :: sourceweights(*)
  integer :: outdegree
  integer :: destinations(*)
  integer :: destweights(*)
  integer :: info
  logical :: reorder
  integer :: comm_dist_graph
  integer :: ierror
end subroutine
end interface
procedure(MPI_Dist_graph_create_adjacent) :: PMPI_Dist_graph_create_adjacent
interface
subroutine MPI_Dist_graph_create( &
    comm_old, n, sources, degrees, &
    destinations, weights, info, reorder, &
    comm_dist_graph, ierror)
  import
  integer :: comm_old
  integer :: n
  integer :: sources(*)
  integer :: degrees(*)
  integer :: destinations(*)
  integer :: weights(*)
  integer :: info
  logical :: reorder
  integer :: comm_dist_graph
  integer :: ierror
end subroutine
end interface
procedure(MPI_Dist_graph_create) :: PMPI_Dist_graph_create
interface
subroutine MPI_Dist_graph_neighbors_count( &
    comm, indegree, outdegree, weighted, &
    ierror)
  import
  integer :: comm
  integer :: indegree
  integer :: outdegree
  logical :: weighted
  integer :: ierror
end subroutine
end interface
procedure(MPI_Dist_graph_neighbors_count) :: PMPI_Dist_graph_neighbors_count
interface
subroutine MPI_Dist_graph_neighbors( &
    comm, maxindegree, sources, sourceweights, &
    maxoutdegree, destinations, destweights, ierror)
  import
  integer :: comm
  integer :: maxindegree
  integer :: sources(*)
  integer :: sourceweights(*)
  integer :: maxoutdegree
  integer :: destinations(*)
  integer :: destweights(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Dist_graph_neighbors) :: PMPI_Dist_graph_neighbors
interface
subroutine MPI_Group_size( &
    group, size, ierror)
  import
  integer :: group
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_size) :: PMPI_Group_size
interface
subroutine MPI_Group_rank( &
    group, rank, ierror)
  import
  integer :: group
  integer :: rank
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_rank) :: PMPI_Group_rank
interface
subroutine MPI_Group_translate_ranks( &
    group1, n, ranks1, group2, &
    ranks2, ierror)
  import
  integer :: group1
  integer :: n
  integer :: ranks1(*)
  integer :: group2
  integer :: ranks2(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_translate_ranks) :: PMPI_Group_translate_ranks
interface
subroutine MPI_Group_compare( &
    group1, group2, result, ierror)
  import
  integer :: group1
  integer :: group2
  integer :: result
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_compare) :: PMPI_Group_compare
interface
subroutine MPI_Group_union( &
    group1, group2, newgroup, ierror)
  import
  integer :: group1
  integer :: group2
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_union) :: PMPI_Group_union
interface
subroutine MPI_Group_intersection( &
    group1, group2, newgroup, ierror)
  import
  integer :: group1
  integer :: group2
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_intersection) :: PMPI_Group_intersection
interface
subroutine MPI_Group_difference( &
    group1, group2, newgroup, ierror)
  import
  integer :: group1
  integer :: group2
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_difference) :: PMPI_Group_difference
interface
subroutine MPI_Group_incl( &
    group, n, ranks, newgroup, &
    ierror)
  import
  integer :: group
  integer :: n
  integer :: ranks(*)
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_incl) :: PMPI_Group_incl
interface
subroutine MPI_Group_excl( &
    group, n, ranks, newgroup, &
    ierror)
  import
  integer :: group
  integer :: n
  integer :: ranks(*)
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_excl) :: PMPI_Group_excl
interface
subroutine MPI_Group_range_incl( &
    group, n, ranges, newgroup, &
    ierror)
  import
  integer :: group
  integer :: n
  integer :: ranges(3, *)
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_range_incl) :: PMPI_Group_range_incl
interface
subroutine MPI_Group_range_excl( &
    group, n, ranges, newgroup, &
    ierror)
  import
  integer :: group
  integer :: n
  integer :: ranges(3, *)
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_range_excl) :: PMPI_Group_range_excl
interface
subroutine MPI_Group_free( &
    group, ierror)
  import
  integer :: group
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_free) :: PMPI_Group_free
interface
subroutine MPI_Comm_test_inter( &
    comm, flag, ierror)
  import
  integer :: comm
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_test_inter) :: PMPI_Comm_test_inter
interface
subroutine MPI_Comm_remote_size( &
    comm, size, ierror)
  import
  integer :: comm
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_remote_size) :: PMPI_Comm_remote_size
interface
subroutine MPI_Comm_remote_group( &
    comm, group, ierror)
  import
  integer :: comm
  integer :: group
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_remote_group) :: PMPI_Comm_remote_group
interface
subroutine MPI_Intercomm_create( &
    local_comm, local_leader, peer_comm, remote_leader, &
    tag, newintercomm, ierror)
  import
  integer :: local_comm
  integer :: local_leader
  integer :: peer_comm
  integer :: remote_leader
  integer :: tag
  integer :: newintercomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Intercomm_create) :: PMPI_Intercomm_create
interface
subroutine MPI_Intercomm_create_from_groups( &
    local_group, local_leader, remote_group, remote_leader, &
    stringtag, info, errhandler, newintercomm, &
    ierror)
  import
  integer :: local_group
  integer :: local_leader
  integer :: remote_group
  integer :: remote_leader
  character(*) :: stringtag
  integer :: info
  integer :: errhandler
  integer :: newintercomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Intercomm_create_from_groups) :: PMPI_Intercomm_create_from_groups
interface
subroutine MPI_Intercomm_merge( &
    intercomm, high, newintracomm, ierror)
  import
  integer :: intercomm
  logical :: high
  integer :: newintracomm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Intercomm_merge) :: PMPI_Intercomm_merge
interface
subroutine MPI_Session_init( &
    info, errhandler, session, ierror)
  import
  integer :: info
  integer :: errhandler
  integer :: session
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_init) :: PMPI_Session_init
interface
subroutine MPI_Session_finalize( &
    session, ierror)
  import
  integer :: session
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_finalize) :: PMPI_Session_finalize
interface
subroutine MPI_Session_get_info( &
    session, info_used, ierror)
  import
  integer :: session
  integer :: info_used
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_get_info) :: PMPI_Session_get_info
interface
subroutine MPI_Session_get_num_psets( &
    session, info, npset_names, ierror)
  import
  integer :: session
  integer :: info
  integer :: npset_names
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_get_num_psets) :: PMPI_Session_get_num_psets
interface
subroutine MPI_Session_get_nth_pset( &
    session, info, n, pset_len, &
    pset_name, ierror)
  import
  integer :: session
  integer :: info
  integer :: n
  integer :: pset_len
  character(*) :: pset_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_get_nth_pset) :: PMPI_Session_get_nth_pset
interface
subroutine MPI_Session_get_pset_info( &
    session, pset_name, info, ierror)
  import
  integer :: session
  character(*) :: pset_name
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_get_pset_info) :: PMPI_Session_get_pset_info
interface
subroutine MPI_Group_from_session_pset( &
    session, pset_name, newgroup, ierror)
  import
  integer :: session
  character(*) :: pset_name
  integer :: newgroup
  integer :: ierror
end subroutine
end interface
procedure(MPI_Group_from_session_pset) :: PMPI_Group_from_session_pset
interface
subroutine MPIX_Comm_split_strided( &
    parent, start, stride, size, &
    team, ierror)
  import
  integer :: parent
  integer :: start
  integer :: stride
  integer :: size
  integer :: team
  integer :: ierror
end subroutine
end interface
procedure(MPIX_Comm_split_strided) :: PMPIX_Comm_split_strided
interface
subroutine MPIX_Comm_split_2d( &
    parent, rows, columns, row_team, &
    column_team, ierror)
  import
  integer :: parent
  integer :: rows
  integer :: columns
  integer :: row_team
  integer :: column_team
  integer :: ierror
end subroutine
end interface
procedure(MPIX_Comm_split_2d) :: PMPIX_Comm_split_2d
interface
subroutine MPI_Type_commit( &
    datatype, ierror)
  import
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_commit) :: PMPI_Type_commit
interface
subroutine MPI_Type_free( &
    datatype, ierror)
  import
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_free) :: PMPI_Type_free
interface
subroutine MPI_Type_dup( &
    oldtype, newtype, ierror)
  import
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_dup) :: PMPI_Type_dup
interface
subroutine MPI_Type_contiguous( &
    count, oldtype, newtype, ierror)
  import
  integer :: count
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_contiguous) :: PMPI_Type_contiguous
interface
subroutine MPI_Type_vector( &
    count, blocklength, stride, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: blocklength
  integer :: stride
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_vector) :: PMPI_Type_vector
interface
subroutine MPI_Type_create_hvector( &
    count, blocklength, stride, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: blocklength
  integer(MPI_ADDRESS_KIND) :: stride
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_hvector) :: PMPI_Type_create_hvector
interface
subroutine MPI_Type_hvector( &
    count, blocklength, stride, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: blocklength
  type(*) :: stride(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: stride
!DIR$ IGNORE_TKR stride
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_hvector) :: PMPI_Type_hvector
interface
subroutine MPI_Type_indexed( &
    count, array_of_blocklengths, array_of_displacements, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: array_of_blocklengths(*)
  integer :: array_of_displacements(*)
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_indexed) :: PMPI_Type_indexed
interface
subroutine MPI_Type_create_hindexed( &
    count, array_of_blocklengths, array_of_displacements, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: array_of_blocklengths(*)
  integer(MPI_ADDRESS_KIND) :: array_of_displacements(*)
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_hindexed) :: PMPI_Type_create_hindexed
interface
subroutine MPI_Type_hindexed( &
    count, array_of_blocklengths, array_of_displacements, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: array_of_blocklengths(*)
  type(*) :: array_of_displacements(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: array_of_displacements
!DIR$ IGNORE_TKR array_of_displacements
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_hindexed) :: PMPI_Type_hindexed
interface
subroutine MPI_Type_create_indexed_block( &
    count, blocklength, array_of_displacements, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: blocklength
  integer :: array_of_displacements(*)
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_indexed_block) :: PMPI_Type_create_indexed_block
interface
subroutine MPI_Type_create_hindexed_block( &
    count, blocklength, array_of_displacements, oldtype, &
    newtype, ierror)
  import
  integer :: count
  integer :: blocklength
  integer(MPI_ADDRESS_KIND) :: array_of_displacements(*)
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_hindexed_block) :: PMPI_Type_create_hindexed_block
interface
subroutine MPI_Type_create_struct( &
    count, array_of_blocklengths, array_of_displacements, array_of_types, &
    newtype, ierror)
  import
  integer :: count
  integer :: array_of_blocklengths(*)
  integer(MPI_ADDRESS_KIND) :: array_of_displacements(*)
  integer :: array_of_types(*)
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_struct) :: PMPI_Type_create_struct
interface
subroutine MPI_Type_struct( &
    count, array_of_blocklengths, array_of_displacements, array_of_types, &
    newtype, ierror)
  import
  integer :: count
  integer :: array_of_blocklengths(*)
  type(*) :: array_of_displacements(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: array_of_displacements
!DIR$ IGNORE_TKR array_of_displacements
  integer :: array_of_types(*)
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_struct) :: PMPI_Type_struct
interface
subroutine MPI_Type_create_subarray( &
    ndims, array_of_sizes, array_of_subsizes, array_of_starts, &
    order, oldtype, newtype, ierror)
  import
  integer :: ndims
  integer :: array_of_sizes(*)
  integer :: array_of_subsizes(*)
  integer :: array_of_starts(*)
  integer :: order
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_subarray) :: PMPI_Type_create_subarray
interface
subroutine MPI_Type_create_darray( &
    size, rank, ndims, array_of_gsizes, &
    array_of_distribs, array_of_dargs, array_of_psizes, order, &
    oldtype, newtype, ierror)
  import
  integer :: size
  integer :: rank
  integer :: ndims
  integer :: array_of_gsizes(*)
  integer :: array_of_distribs(*)
  integer :: array_of_dargs(*)
  integer :: array_of_psizes(*)
  integer :: order
  integer :: oldtype
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_darray) :: PMPI_Type_create_darray
interface
subroutine MPI_Type_create_resized( &
    oldtype, lb, extent, newtype, &
    ierror)
  import
  integer :: oldtype
  integer(MPI_ADDRESS_KIND) :: lb
  integer(MPI_ADDRESS_KIND) :: extent
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_resized) :: PMPI_Type_create_resized
interface
subroutine MPI_Type_create_f90_integer( &
    r, newtype, ierror)
  import
  integer :: r
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_f90_integer) :: PMPI_Type_create_f90_integer
interface
subroutine MPI_Type_create_f90_real( &
    p, r, newtype, ierror)
  import
  integer :: p
  integer :: r
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_f90_real) :: PMPI_Type_create_f90_real
interface
subroutine MPI_Type_create_f90_complex( &
    p, r, newtype, ierror)
  import
  integer :: p
  integer :: r
  integer :: newtype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_f90_complex) :: PMPI_Type_create_f90_complex
interface
subroutine MPI_Type_get_envelope( &
    datatype, num_integers, num_addresses, num_datatypes, &
    combiner, ierror)
  import
  integer :: datatype
  integer :: num_integers
  integer :: num_addresses
  integer :: num_datatypes
  integer :: combiner
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_envelope) :: PMPI_Type_get_envelope
interface
subroutine MPI_Type_get_contents( &
    datatype, max_integers, max_addresses, max_datatypes, &
    array_of_integers, array_of_addresses, array_of_datatypes, ierror)
  import
  integer :: datatype
  integer :: max_integers
  integer :: max_addresses
  integer :: max_datatypes
  integer :: array_of_integers(*)
  integer(MPI_ADDRESS_KIND) :: array_of_addresses(*)
  integer :: array_of_datatypes(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_contents) :: PMPI_Type_get_contents
interface
subroutine MPI_Reduce_local( &
    inbuf, inoutbuf, count, datatype, &
    op, ierror)
  import
  type(*) :: inbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
!DIR$ IGNORE_TKR inbuf
  type(*) :: inoutbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
!DIR$ IGNORE_TKR inoutbuf
  integer :: count
  integer :: datatype
  integer :: op
  integer :: ierror
end subroutine
end interface
procedure(MPI_Reduce_local) :: PMPI_Reduce_local
interface
subroutine MPI_Op_commutative( &
    op, commute, ierror)
  import
  integer :: op
  logical :: commute
  integer :: ierror
end subroutine
end interface
procedure(MPI_Op_commutative) :: PMPI_Op_commutative
interface
subroutine MPI_Op_create( &
    user_fn, commute, op, ierror)
  import
  external :: user_fn
  logical :: commute
  integer :: op
  integer :: ierror
end subroutine
end interface
procedure(MPI_Op_create) :: PMPI_Op_create
interface
subroutine MPI_Op_free( &
    op, ierror)
  import
  integer :: op
  integer :: ierror
end subroutine
end interface
procedure(MPI_Op_free) :: PMPI_Op_free
interface
subroutine MPI_Pack( &
    inbuf, incount, datatype, outbuf, &
    outsize, position, comm, ierror)
  import
  type(*) :: inbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
!DIR$ IGNORE_TKR inbuf
  integer :: incount
  integer :: datatype
  type(*) :: outbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
!DIR$ IGNORE_TKR outbuf
  integer :: outsize
  integer :: position
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pack) :: PMPI_Pack
interface
subroutine MPI_Unpack( &
    inbuf, insize, position, outbuf, &
    outcount, datatype, comm, ierror)
  import
  type(*) :: inbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
!DIR$ IGNORE_TKR inbuf
  integer :: insize
  integer :: position
  type(*) :: outbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
!DIR$ IGNORE_TKR outbuf
  integer :: outcount
  integer :: datatype
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Unpack) :: PMPI_Unpack
interface
subroutine MPI_Pack_size( &
    incount, datatype, comm, size, &
    ierror)
  import
  integer :: incount
  integer :: datatype
  integer :: comm
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pack_size) :: PMPI_Pack_size
interface
subroutine MPI_Pack_external( &
    datarep, inbuf, incount, datatype, &
    outbuf, outsize, position, ierror)
  import
  character(*) :: datarep
  type(*) :: inbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
!DIR$ IGNORE_TKR inbuf
  integer :: incount
  integer :: datatype
  type(*) :: outbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
!DIR$ IGNORE_TKR outbuf
  integer(MPI_ADDRESS_KIND) :: outsize
  integer(MPI_ADDRESS_KIND) :: position
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pack_external) :: PMPI_Pack_external
interface
subroutine MPI_Unpack_external( &
    datarep, inbuf, insize, position, &
    outbuf, outcount, datatype, ierror)
  import
  character(*) :: datarep
  type(*) :: inbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
!DIR$ IGNORE_TKR inbuf
  integer(MPI_ADDRESS_KIND) :: insize
  integer(MPI_ADDRESS_KIND) :: position
  type(*) :: outbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
!DIR$ IGNORE_TKR outbuf
  integer :: outcount
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Unpack_external) :: PMPI_Unpack_external
interface
subroutine MPI_Pack_external_size( &
    datarep, incount, datatype, size, &
    ierror)
  import
  character(*) :: datarep
  integer :: incount
  integer :: datatype
  integer(MPI_ADDRESS_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pack_external_size) :: PMPI_Pack_external_size
interface
subroutine MPI_Get_address( &
    location, address, ierror)
  import
  type(*) :: location(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: location
!DIR$ IGNORE_TKR location
  integer(MPI_ADDRESS_KIND) :: address
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_address) :: PMPI_Get_address
interface
subroutine MPI_Address( &
    location, address, ierror)
  import
  type(*) :: location(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: location
!DIR$ IGNORE_TKR location
  type(*) :: address(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: address
!DIR$ IGNORE_TKR address
  integer :: ierror
end subroutine
end interface
procedure(MPI_Address) :: PMPI_Address
interface
subroutine MPI_Get_count( &
    status, datatype, count, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: datatype
  integer :: count
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_count) :: PMPI_Get_count
interface
subroutine MPI_Get_elements( &
    status, datatype, count, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: datatype
  integer :: count
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_elements) :: PMPI_Get_elements
interface
subroutine MPI_Get_elements_x( &
    status, datatype, count, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: datatype
  integer(MPI_COUNT_KIND) :: count
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_elements_x) :: PMPI_Get_elements_x
interface
subroutine MPI_Status_set_elements( &
    status, datatype, count, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: datatype
  integer :: count
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_elements) :: PMPI_Status_set_elements
interface
subroutine MPI_Status_set_elements_x( &
    status, datatype, count, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: datatype
  integer(MPI_COUNT_KIND) :: count
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_elements_x) :: PMPI_Status_set_elements_x
interface
subroutine MPI_Type_get_extent( &
    datatype, lb, extent, ierror)
  import
  integer :: datatype
  integer(MPI_ADDRESS_KIND) :: lb
  integer(MPI_ADDRESS_KIND) :: extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_extent) :: PMPI_Type_get_extent
interface
subroutine MPI_Type_get_extent_x( &
    datatype, lb, extent, ierror)
  import
  integer :: datatype
  integer(MPI_COUNT_KIND) :: lb
  integer(MPI_COUNT_KIND) :: extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_extent_x) :: PMPI_Type_get_extent_x
interface
subroutine MPI_Type_get_name( &
    datatype, type_name, resultlen, ierror)
  import
  integer :: datatype
  character(*) :: type_name
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_name) :: PMPI_Type_get_name
interface
subroutine MPI_Type_get_true_extent( &
    datatype, true_lb, true_extent, ierror)
  import
  integer :: datatype
  integer(MPI_ADDRESS_KIND) :: true_lb
  integer(MPI_ADDRESS_KIND) :: true_extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_true_extent) :: PMPI_Type_get_true_extent
interface
subroutine MPI_Type_get_true_extent_x( &
    datatype, true_lb, true_extent, ierror)
  import
  integer :: datatype
  integer(MPI_COUNT_KIND) :: true_lb
  integer(MPI_COUNT_KIND) :: true_extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_true_extent_x) :: PMPI_Type_get_true_extent_x
interface
subroutine MPI_Type_get_value_index( &
    value_type, index_type, pair_type, ierror)
  import
  integer :: value_type
  integer :: index_type
  integer :: pair_type
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_value_index) :: PMPI_Type_get_value_index
interface
subroutine MPI_Type_match_size( &
    typeclass, size, datatype, ierror)
  import
  integer :: typeclass
  integer :: size
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_match_size) :: PMPI_Type_match_size
interface
subroutine MPI_Type_set_name( &
    datatype, type_name, ierror)
  import
  integer :: datatype
  character(*) :: type_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_set_name) :: PMPI_Type_set_name
interface
subroutine MPI_Type_size( &
    datatype, size, ierror)
  import
  integer :: datatype
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_size) :: PMPI_Type_size
interface
subroutine MPI_Type_size_x( &
    datatype, size, ierror)
  import
  integer :: datatype
  integer(MPI_COUNT_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_size_x) :: PMPI_Type_size_x
interface
subroutine MPI_Type_extent( &
    datatype, extent, ierror)
  import
  integer :: datatype
  type(*) :: extent(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extent
!DIR$ IGNORE_TKR extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_extent) :: PMPI_Type_extent
interface
subroutine MPI_Type_lb( &
    datatype, displacement, ierror)
  import
  integer :: datatype
  type(*) :: displacement(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: displacement
!DIR$ IGNORE_TKR displacement
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_lb) :: PMPI_Type_lb
interface
subroutine MPI_Type_ub( &
    datatype, displacement, ierror)
  import
  integer :: datatype
  type(*) :: displacement(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: displacement
!DIR$ IGNORE_TKR displacement
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_ub) :: PMPI_Type_ub
interface
subroutine MPI_Abi_get_version( &
    abi_major, abi_minor, ierror)
  import
  integer :: abi_major
  integer :: abi_minor
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_get_version) :: PMPI_Abi_get_version
interface
subroutine MPI_Abi_get_info( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_get_info) :: PMPI_Abi_get_info
interface
subroutine MPI_Abi_get_fortran_info( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_get_fortran_info) :: PMPI_Abi_get_fortran_info
interface
subroutine MPI_Abi_get_fortran_booleans( &
    logical_size, logical_true, logical_false, is_set, &
    ierror)
  import
  integer :: logical_size
  type(*) :: logical_true(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
!DIR$ IGNORE_TKR logical_true
  type(*) :: logical_false(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
!DIR$ IGNORE_TKR logical_false
  logical :: is_set
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_get_fortran_booleans) :: PMPI_Abi_get_fortran_booleans
interface
subroutine MPI_Abi_set_fortran_info( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_set_fortran_info) :: PMPI_Abi_set_fortran_info
interface
subroutine MPI_Abi_set_fortran_booleans( &
    logical_size, logical_true, logical_false, ierror)
  import
  integer :: logical_size
  type(*) :: logical_true(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
!DIR$ IGNORE_TKR logical_true
  type(*) :: logical_false(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
!DIR$ IGNORE_TKR logical_false
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abi_set_fortran_booleans) :: PMPI_Abi_set_fortran_booleans
interface
subroutine MPI_Comm_set_attr( &
    comm, comm_keyval, attribute_val, ierror)
  import
  integer :: comm
  integer :: comm_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_set_attr) :: PMPI_Comm_set_attr
interface
subroutine MPI_Attr_put( &
    comm, keyval, attribute_val, ierror)
  import
  integer :: comm
  integer :: keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  integer :: ierror
end subroutine
end interface
procedure(MPI_Attr_put) :: PMPI_Attr_put
interface
subroutine MPI_Comm_get_attr( &
    comm, comm_keyval, attribute_val, flag, &
    ierror)
  import
  integer :: comm
  integer :: comm_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_get_attr) :: PMPI_Comm_get_attr
interface
subroutine MPI_Attr_get( &
    comm, keyval, attribute_val, flag, &
    ierror)
  import
  integer :: comm
  integer :: keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Attr_get) :: PMPI_Attr_get
interface
subroutine MPI_Comm_delete_attr( &
    comm, comm_keyval, ierror)
  import
  integer :: comm
  integer :: comm_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_delete_attr) :: PMPI_Comm_delete_attr
interface
subroutine MPI_Attr_delete( &
    comm, keyval, ierror)
  import
  integer :: comm
  integer :: keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Attr_delete) :: PMPI_Attr_delete
interface
subroutine MPI_Type_set_attr( &
    datatype, type_keyval, attribute_val, ierror)
  import
  integer :: datatype
  integer :: type_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_set_attr) :: PMPI_Type_set_attr
interface
subroutine MPI_Type_get_attr( &
    datatype, type_keyval, attribute_val, flag, &
    ierror)
  import
  integer :: datatype
  integer :: type_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_get_attr) :: PMPI_Type_get_attr
interface
subroutine MPI_Type_delete_attr( &
    datatype, type_keyval, ierror)
  import
  integer :: datatype
  integer :: type_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_delete_attr) :: PMPI_Type_delete_attr
interface
subroutine MPI_Win_set_attr( &
    win, win_keyval, attribute_val, ierror)
  import
  integer :: win
  integer :: win_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_set_attr) :: PMPI_Win_set_attr
interface
subroutine MPI_Win_get_attr( &
    win, win_keyval, attribute_val, flag, &
    ierror)
  import
  integer :: win
  integer :: win_keyval
  type(*) :: attribute_val(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: attribute_val
!DIR$ IGNORE_TKR attribute_val
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_get_attr) :: PMPI_Win_get_attr
interface
subroutine MPI_Win_delete_attr( &
    win, win_keyval, ierror)
  import
  integer :: win
  integer :: win_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_delete_attr) :: PMPI_Win_delete_attr
interface
subroutine MPI_Status_f2f08( &
    f_status, f08_status, ierror)
  use mpi_f08_types, only: MPI_Status
  import
  integer :: f_status(MPI_STATUS_SIZE)
  type(MPI_Status) :: f08_status
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_f2f08) :: PMPI_Status_f2f08
interface
subroutine MPI_Status_f082f( &
    f08_status, f_status, ierror)
  use mpi_f08_types, only: MPI_Status
  import
  type(MPI_Status) :: f08_status
  integer :: f_status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_f082f) :: PMPI_Status_f082f
interface
subroutine MPI_Error_class( &
    errorcode, errorclass, ierror)
  import
  integer :: errorcode
  integer :: errorclass
  integer :: ierror
end subroutine
end interface
procedure(MPI_Error_class) :: PMPI_Error_class
interface
subroutine MPI_Error_string( &
    errorcode, string, resultlen, ierror)
  import
  integer :: errorcode
  character(*) :: string
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Error_string) :: PMPI_Error_string
interface
subroutine MPI_Add_error_class( &
    errorclass, ierror)
  import
  integer :: errorclass
  integer :: ierror
end subroutine
end interface
procedure(MPI_Add_error_class) :: PMPI_Add_error_class
interface
subroutine MPI_Add_error_code( &
    errorclass, errorcode, ierror)
  import
  integer :: errorclass
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Add_error_code) :: PMPI_Add_error_code
interface
subroutine MPI_Add_error_string( &
    errorcode, string, ierror)
  import
  integer :: errorcode
  character(*) :: string
  integer :: ierror
end subroutine
end interface
procedure(MPI_Add_error_string) :: PMPI_Add_error_string
interface
subroutine MPI_Remove_error_class( &
    errorclass, ierror)
  import
  integer :: errorclass
  integer :: ierror
end subroutine
end interface
procedure(MPI_Remove_error_class) :: PMPI_Remove_error_class
interface
subroutine MPI_Remove_error_code( &
    errorcode, ierror)
  import
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Remove_error_code) :: PMPI_Remove_error_code
interface
subroutine MPI_Remove_error_string( &
    errorcode, ierror)
  import
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Remove_error_string) :: PMPI_Remove_error_string
interface
subroutine MPI_Errhandler_free( &
    errhandler, ierror)
  import
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Errhandler_free) :: PMPI_Errhandler_free
interface
subroutine MPI_Comm_create_errhandler( &
    comm_errhandler_fn, errhandler, ierror)
  import
  external :: comm_errhandler_fn
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_create_errhandler) :: PMPI_Comm_create_errhandler
interface
subroutine MPI_Errhandler_create( &
    comm_errhandler_fn, errhandler, ierror)
  import
  external :: comm_errhandler_fn
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Errhandler_create) :: PMPI_Errhandler_create
interface
subroutine MPI_Comm_set_errhandler( &
    comm, errhandler, ierror)
  import
  integer :: comm
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_set_errhandler) :: PMPI_Comm_set_errhandler
interface
subroutine MPI_Errhandler_set( &
    comm, errhandler, ierror)
  import
  integer :: comm
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Errhandler_set) :: PMPI_Errhandler_set
interface
subroutine MPI_Comm_get_errhandler( &
    comm, errhandler, ierror)
  import
  integer :: comm
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_get_errhandler) :: PMPI_Comm_get_errhandler
interface
subroutine MPI_Errhandler_get( &
    comm, errhandler, ierror)
  import
  integer :: comm
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Errhandler_get) :: PMPI_Errhandler_get
interface
subroutine MPI_Comm_call_errhandler( &
    comm, errorcode, ierror)
  import
  integer :: comm
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_call_errhandler) :: PMPI_Comm_call_errhandler
interface
subroutine MPI_Win_create_errhandler( &
    win_errhandler_fn, errhandler, ierror)
  import
  external :: win_errhandler_fn
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_create_errhandler) :: PMPI_Win_create_errhandler
interface
subroutine MPI_Win_set_errhandler( &
    win, errhandler, ierror)
  import
  integer :: win
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_set_errhandler) :: PMPI_Win_set_errhandler
interface
subroutine MPI_Win_get_errhandler( &
    win, errhandler, ierror)
  import
  integer :: win
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_get_errhandler) :: PMPI_Win_get_errhandler
interface
subroutine MPI_Win_call_errhandler( &
    win, errorcode, ierror)
  import
  integer :: win
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_call_errhandler) :: PMPI_Win_call_errhandler
interface
subroutine MPI_File_create_errhandler( &
    file_errhandler_fn, errhandler, ierror)
  import
  external :: file_errhandler_fn
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_create_errhandler) :: PMPI_File_create_errhandler
interface
subroutine MPI_File_set_errhandler( &
    file, errhandler, ierror)
  import
  integer :: file
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_set_errhandler) :: PMPI_File_set_errhandler
interface
subroutine MPI_File_get_errhandler( &
    file, errhandler, ierror)
  import
  integer :: file
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_errhandler) :: PMPI_File_get_errhandler
interface
subroutine MPI_File_call_errhandler( &
    fh, errorcode, ierror)
  import
  integer :: fh
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_call_errhandler) :: PMPI_File_call_errhandler
interface
subroutine MPI_Session_create_errhandler( &
    session_errhandler_fn, errhandler, ierror)
  import
  external :: session_errhandler_fn
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_create_errhandler) :: PMPI_Session_create_errhandler
interface
subroutine MPI_Session_set_errhandler( &
    session, errhandler, ierror)
  import
  integer :: session
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_set_errhandler) :: PMPI_Session_set_errhandler
interface
subroutine MPI_Session_get_errhandler( &
    session, errhandler, ierror)
  import
  integer :: session
  integer :: errhandler
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_get_errhandler) :: PMPI_Session_get_errhandler
interface
subroutine MPI_Session_call_errhandler( &
    session, errorcode, ierror)
  import
  integer :: session
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_call_errhandler) :: PMPI_Session_call_errhandler
interface
subroutine MPI_Info_create( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_create) :: PMPI_Info_create
interface
subroutine MPI_Info_create_env( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_create_env) :: PMPI_Info_create_env
interface
subroutine MPI_Info_dup( &
    info, newinfo, ierror)
  import
  integer :: info
  integer :: newinfo
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_dup) :: PMPI_Info_dup
interface
subroutine MPI_Info_free( &
    info, ierror)
  import
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_free) :: PMPI_Info_free
interface
subroutine MPI_Info_set( &
    info, key, value, ierror)
  import
  integer :: info
  character(*) :: key
  character(*) :: value
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_set) :: PMPI_Info_set
interface
subroutine MPI_Info_delete( &
    info, key, ierror)
  import
  integer :: info
  character(*) :: key
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_delete) :: PMPI_Info_delete
interface
subroutine MPI_Info_get_string( &
    info, key, buflen, value, &
    flag, ierror)
  import
  integer :: info
  character(*) :: key
  integer :: buflen
  character(*) :: value
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_get_string) :: PMPI_Info_get_string
interface
subroutine MPI_Info_get( &
    info, key, valuelen, value, &
    flag, ierror)
  import
  integer :: info
  character(*) :: key
  integer :: valuelen
  character(*) :: value
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_get) :: PMPI_Info_get
interface
subroutine MPI_Info_get_valuelen( &
    info, key, valuelen, flag, &
    ierror)
  import
  integer :: info
  character(*) :: key
  integer :: valuelen
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_get_valuelen) :: PMPI_Info_get_valuelen
interface
subroutine MPI_Info_get_nkeys( &
    info, nkeys, ierror)
  import
  integer :: info
  integer :: nkeys
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_get_nkeys) :: PMPI_Info_get_nkeys
interface
subroutine MPI_Info_get_nthkey( &
    info, n, key, ierror)
  import
  integer :: info
  integer :: n
  character(*) :: key
  integer :: ierror
end subroutine
end interface
procedure(MPI_Info_get_nthkey) :: PMPI_Info_get_nthkey
interface
subroutine MPI_Get_version( &
    version, subversion, ierror)
  import
  integer :: version
  integer :: subversion
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_version) :: PMPI_Get_version
interface
subroutine MPI_Get_library_version( &
    version, resultlen, ierror)
  import
  character(*) :: version
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_library_version) :: PMPI_Get_library_version
interface
subroutine MPI_Get_processor_name( &
    name, resultlen, ierror)
  import
  character(*) :: name
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_processor_name) :: PMPI_Get_processor_name
interface
subroutine MPI_Comm_create_keyval( &
    comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, &
    ierror)
  import
  external :: comm_copy_attr_fn
  external :: comm_delete_attr_fn
  integer :: comm_keyval
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_create_keyval) :: PMPI_Comm_create_keyval
interface
subroutine MPI_Keyval_create( &
    copy_fn, delete_fn, keyval, extra_state, &
    ierror)
  import
  external :: copy_fn
  external :: delete_fn
  integer :: keyval
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: ierror
end subroutine
end interface
procedure(MPI_Keyval_create) :: PMPI_Keyval_create
interface
subroutine MPI_Comm_free_keyval( &
    comm_keyval, ierror)
  import
  integer :: comm_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_free_keyval) :: PMPI_Comm_free_keyval
interface
subroutine MPI_Keyval_free( &
    keyval, ierror)
  import
  integer :: keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Keyval_free) :: PMPI_Keyval_free
interface
subroutine MPI_Type_create_keyval( &
    type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, &
    ierror)
  import
  external :: type_copy_attr_fn
  external :: type_delete_attr_fn
  integer :: type_keyval
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_create_keyval) :: PMPI_Type_create_keyval
interface
subroutine MPI_Type_free_keyval( &
    type_keyval, ierror)
  import
  integer :: type_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Type_free_keyval) :: PMPI_Type_free_keyval
interface
subroutine MPI_Win_create_keyval( &
    win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, &
    ierror)
  import
  external :: win_copy_attr_fn
  external :: win_delete_attr_fn
  integer :: win_keyval
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_create_keyval) :: PMPI_Win_create_keyval
interface
subroutine MPI_Win_free_keyval( &
    win_keyval, ierror)
  import
  integer :: win_keyval
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_free_keyval) :: PMPI_Win_free_keyval
interface
subroutine MPI_Init( &
    ierror)
  import
  integer :: ierror
end subroutine
end interface
procedure(MPI_Init) :: PMPI_Init
interface
subroutine MPI_Init_thread( &
    required, provided, ierror)
  import
  integer :: required
  integer :: provided
  integer :: ierror
end subroutine
end interface
procedure(MPI_Init_thread) :: PMPI_Init_thread
interface
subroutine MPI_Finalize( &
    ierror)
  import
  integer :: ierror
end subroutine
end interface
procedure(MPI_Finalize) :: PMPI_Finalize
interface
subroutine MPI_Initialized( &
    flag, ierror)
  import
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Initialized) :: PMPI_Initialized
interface
subroutine MPI_Finalized( &
    flag, ierror)
  import
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Finalized) :: PMPI_Finalized
interface
subroutine MPI_Query_thread( &
    provided, ierror)
  import
  integer :: provided
  integer :: ierror
end subroutine
end interface
procedure(MPI_Query_thread) :: PMPI_Query_thread
interface
subroutine MPI_Is_thread_main( &
    flag, ierror)
  import
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Is_thread_main) :: PMPI_Is_thread_main
interface
subroutine MPI_Abort( &
    comm, errorcode, ierror)
  import
  integer :: comm
  integer :: errorcode
  integer :: ierror
end subroutine
end interface
procedure(MPI_Abort) :: PMPI_Abort
interface
subroutine MPI_Comm_rank( &
    comm, rank, ierror)
  import
  integer :: comm
  integer :: rank
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_rank) :: PMPI_Comm_rank
interface
subroutine MPI_Comm_size( &
    comm, size, ierror)
  import
  integer :: comm
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_size) :: PMPI_Comm_size
interface
subroutine MPI_Register_datarep( &
    datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, &
    extra_state, ierror)
  import
  character(*) :: datarep
  external :: read_conversion_fn
  external :: write_conversion_fn
  external :: dtype_file_extent_fn
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: ierror
end subroutine
end interface
procedure(MPI_Register_datarep) :: PMPI_Register_datarep
interface
subroutine MPI_File_iread_at( &
    fh, offset, buf, count, &
    datatype, request, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iread_at) :: PMPI_File_iread_at
interface
subroutine MPI_File_iread_at_all( &
    fh, offset, buf, count, &
    datatype, request, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iread_at_all) :: PMPI_File_iread_at_all
interface
subroutine MPI_File_iwrite_at( &
    fh, offset, buf, count, &
    datatype, request, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iwrite_at) :: PMPI_File_iwrite_at
interface
subroutine MPI_File_iwrite_at_all( &
    fh, offset, buf, count, &
    datatype, request, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iwrite_at_all) :: PMPI_File_iwrite_at_all
interface
subroutine MPI_File_read_at( &
    fh, offset, buf, count, &
    datatype, status, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_at) :: PMPI_File_read_at
interface
subroutine MPI_File_read_at_all( &
    fh, offset, buf, count, &
    datatype, status, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_at_all) :: PMPI_File_read_at_all
interface
subroutine MPI_File_read_at_all_begin( &
    fh, offset, buf, count, &
    datatype, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_at_all_begin) :: PMPI_File_read_at_all_begin
interface
subroutine MPI_File_read_at_all_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_at_all_end) :: PMPI_File_read_at_all_end
interface
subroutine MPI_File_write_at( &
    fh, offset, buf, count, &
    datatype, status, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_at) :: PMPI_File_write_at
interface
subroutine MPI_File_write_at_all( &
    fh, offset, buf, count, &
    datatype, status, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_at_all) :: PMPI_File_write_at_all
interface
subroutine MPI_File_write_at_all_begin( &
    fh, offset, buf, count, &
    datatype, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_at_all_begin) :: PMPI_File_write_at_all_begin
interface
subroutine MPI_File_write_at_all_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_at_all_end) :: PMPI_File_write_at_all_end
interface
subroutine MPI_File_close( &
    fh, ierror)
  import
  integer :: fh
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_close) :: PMPI_File_close
interface
subroutine MPI_File_delete( &
    filename, info, ierror)
  import
  character(*) :: filename
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_delete) :: PMPI_File_delete
interface
subroutine MPI_File_get_amode( &
    fh, amode, ierror)
  import
  integer :: fh
  integer :: amode
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_amode) :: PMPI_File_get_amode
interface
subroutine MPI_File_get_atomicity( &
    fh, flag, ierror)
  import
  integer :: fh
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_atomicity) :: PMPI_File_get_atomicity
interface
subroutine MPI_File_get_group( &
    fh, group, ierror)
  import
  integer :: fh
  integer :: group
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_group) :: PMPI_File_get_group
interface
subroutine MPI_File_get_info( &
    fh, info_used, ierror)
  import
  integer :: fh
  integer :: info_used
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_info) :: PMPI_File_get_info
interface
subroutine MPI_File_get_size( &
    fh, size, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_size) :: PMPI_File_get_size
interface
subroutine MPI_File_get_type_extent( &
    fh, datatype, extent, ierror)
  import
  integer :: fh
  integer :: datatype
  integer(MPI_ADDRESS_KIND) :: extent
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_type_extent) :: PMPI_File_get_type_extent
interface
subroutine MPI_File_get_view( &
    fh, disp, etype, filetype, &
    datarep, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: disp
  integer :: etype
  integer :: filetype
  character(*) :: datarep
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_view) :: PMPI_File_get_view
interface
subroutine MPI_File_open( &
    comm, filename, amode, info, &
    fh, ierror)
  import
  integer :: comm
  character(*) :: filename
  integer :: amode
  integer :: info
  integer :: fh
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_open) :: PMPI_File_open
interface
subroutine MPI_File_preallocate( &
    fh, size, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_preallocate) :: PMPI_File_preallocate
interface
subroutine MPI_File_set_atomicity( &
    fh, flag, ierror)
  import
  integer :: fh
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_set_atomicity) :: PMPI_File_set_atomicity
interface
subroutine MPI_File_set_info( &
    fh, info, ierror)
  import
  integer :: fh
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_set_info) :: PMPI_File_set_info
interface
subroutine MPI_File_set_size( &
    fh, size, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_set_size) :: PMPI_File_set_size
interface
subroutine MPI_File_set_view( &
    fh, disp, etype, filetype, &
    datarep, info, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: disp
  integer :: etype
  integer :: filetype
  character(*) :: datarep
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_set_view) :: PMPI_File_set_view
interface
subroutine MPI_File_sync( &
    fh, ierror)
  import
  integer :: fh
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_sync) :: PMPI_File_sync
interface
subroutine MPI_File_get_byte_offset( &
    fh, offset, disp, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  integer(MPI_OFFSET_KIND) :: disp
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_byte_offset) :: PMPI_File_get_byte_offset
interface
subroutine MPI_File_get_position( &
    fh, offset, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_position) :: PMPI_File_get_position
interface
subroutine MPI_File_iread( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iread) :: PMPI_File_iread
interface
subroutine MPI_File_iread_all( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iread_all) :: PMPI_File_iread_all
interface
subroutine MPI_File_iwrite( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iwrite) :: PMPI_File_iwrite
interface
subroutine MPI_File_iwrite_all( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iwrite_all) :: PMPI_File_iwrite_all
interface
subroutine MPI_File_read( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read) :: PMPI_File_read
interface
subroutine MPI_File_read_all( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_all) :: PMPI_File_read_all
interface
subroutine MPI_File_read_all_begin( &
    fh, buf, count, datatype, &
    ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_all_begin) :: PMPI_File_read_all_begin
interface
subroutine MPI_File_read_all_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_all_end) :: PMPI_File_read_all_end
interface
subroutine MPI_File_seek( &
    fh, offset, whence, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  integer :: whence
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_seek) :: PMPI_File_seek
interface
subroutine MPI_File_write( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write) :: PMPI_File_write
interface
subroutine MPI_File_write_all( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_all) :: PMPI_File_write_all
interface
subroutine MPI_File_write_all_begin( &
    fh, buf, count, datatype, &
    ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_all_begin) :: PMPI_File_write_all_begin
interface
subroutine MPI_File_write_all_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_all_end) :: PMPI_File_write_all_end
interface
subroutine MPI_File_get_position_shared( &
    fh, offset, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_get_position_shared) :: PMPI_File_get_position_shared
interface
subroutine MPI_File_iread_shared( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iread_shared) :: PMPI_File_iread_shared
interface
subroutine MPI_File_iwrite_shared( &
    fh, buf, count, datatype, &
    request, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_iwrite_shared) :: PMPI_File_iwrite_shared
interface
subroutine MPI_File_read_ordered( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_ordered) :: PMPI_File_read_ordered
interface
subroutine MPI_File_read_ordered_begin( &
    fh, buf, count, datatype, &
    ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_ordered_begin) :: PMPI_File_read_ordered_begin
interface
subroutine MPI_File_read_ordered_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_ordered_end) :: PMPI_File_read_ordered_end
interface
subroutine MPI_File_read_shared( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_read_shared) :: PMPI_File_read_shared
interface
subroutine MPI_File_seek_shared( &
    fh, offset, whence, ierror)
  import
  integer :: fh
  integer(MPI_OFFSET_KIND) :: offset
  integer :: whence
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_seek_shared) :: PMPI_File_seek_shared
interface
subroutine MPI_File_write_ordered( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_ordered) :: PMPI_File_write_ordered
interface
subroutine MPI_File_write_ordered_begin( &
    fh, buf, count, datatype, &
    ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_ordered_begin) :: PMPI_File_write_ordered_begin
interface
subroutine MPI_File_write_ordered_end( &
    fh, buf, status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_ordered_end) :: PMPI_File_write_ordered_end
interface
subroutine MPI_File_write_shared( &
    fh, buf, count, datatype, &
    status, ierror)
  import
  integer :: fh
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_File_write_shared) :: PMPI_File_write_shared
interface
subroutine MPI_Send( &
    buf, count, datatype, dest, &
    tag, comm, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Send) :: PMPI_Send
interface
subroutine MPI_Ssend( &
    buf, count, datatype, dest, &
    tag, comm, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ssend) :: PMPI_Ssend
interface
subroutine MPI_Rsend( &
    buf, count, datatype, dest, &
    tag, comm, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Rsend) :: PMPI_Rsend
interface
subroutine MPI_Bsend( &
    buf, count, datatype, dest, &
    tag, comm, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Bsend) :: PMPI_Bsend
interface
subroutine MPI_Recv( &
    buf, count, datatype, source, &
    tag, comm, status, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: source
  integer :: tag
  integer :: comm
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Recv) :: PMPI_Recv
interface
subroutine MPI_Sendrecv( &
    sendbuf, sendcount, sendtype, dest, &
    sendtag, recvbuf, recvcount, recvtype, &
    source, recvtag, comm, status, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  integer :: dest
  integer :: sendtag
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: source
  integer :: recvtag
  integer :: comm
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Sendrecv) :: PMPI_Sendrecv
interface
subroutine MPI_Sendrecv_replace( &
    buf, count, datatype, dest, &
    sendtag, source, recvtag, comm, &
    status, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: sendtag
  integer :: source
  integer :: recvtag
  integer :: comm
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Sendrecv_replace) :: PMPI_Sendrecv_replace
interface
subroutine MPI_Buffer_attach( &
    buffer, size, ierror)
  import
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Buffer_attach) :: PMPI_Buffer_attach
interface
subroutine MPI_Buffer_detach( &
    buffer_addr, size, ierror)
  import
  type(*) :: buffer_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
!DIR$ IGNORE_TKR buffer_addr
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Buffer_detach) :: PMPI_Buffer_detach
interface
subroutine MPI_Buffer_flush( &
    ierror)
  import
  integer :: ierror
end subroutine
end interface
procedure(MPI_Buffer_flush) :: PMPI_Buffer_flush
interface
subroutine MPI_Buffer_iflush( &
    request, ierror)
  import
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Buffer_iflush) :: PMPI_Buffer_iflush
interface
subroutine MPI_Comm_attach_buffer( &
    comm, buffer, size, ierror)
  import
  integer :: comm
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_attach_buffer) :: PMPI_Comm_attach_buffer
interface
subroutine MPI_Comm_detach_buffer( &
    comm, buffer_addr, size, ierror)
  import
  integer :: comm
  type(*) :: buffer_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
!DIR$ IGNORE_TKR buffer_addr
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_detach_buffer) :: PMPI_Comm_detach_buffer
interface
subroutine MPI_Comm_flush_buffer( &
    comm, ierror)
  import
  integer :: comm
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_flush_buffer) :: PMPI_Comm_flush_buffer
interface
subroutine MPI_Comm_iflush_buffer( &
    comm, request, ierror)
  import
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Comm_iflush_buffer) :: PMPI_Comm_iflush_buffer
interface
subroutine MPI_Session_attach_buffer( &
    session, buffer, size, ierror)
  import
  integer :: session
  type(*) :: buffer(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
!DIR$ IGNORE_TKR buffer
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_attach_buffer) :: PMPI_Session_attach_buffer
interface
subroutine MPI_Session_detach_buffer( &
    session, buffer_addr, size, ierror)
  import
  integer :: session
  type(*) :: buffer_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
!DIR$ IGNORE_TKR buffer_addr
  integer :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_detach_buffer) :: PMPI_Session_detach_buffer
interface
subroutine MPI_Session_flush_buffer( &
    session, ierror)
  import
  integer :: session
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_flush_buffer) :: PMPI_Session_flush_buffer
interface
subroutine MPI_Session_iflush_buffer( &
    session, request, ierror)
  import
  integer :: session
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Session_iflush_buffer) :: PMPI_Session_iflush_buffer
interface
subroutine MPI_Waitall( &
    count, array_of_requests, array_of_statuses, ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Waitall) :: PMPI_Waitall
interface
subroutine MPI_Testall( &
    count, array_of_requests, flag, array_of_statuses, &
    ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  logical :: flag
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Testall) :: PMPI_Testall
interface
subroutine MPI_Request_get_status_all( &
    count, array_of_requests, flag, array_of_statuses, &
    ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  logical :: flag
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Request_get_status_all) :: PMPI_Request_get_status_all
interface
subroutine MPI_Waitany( &
    count, array_of_requests, index, status, &
    ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  integer :: index
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Waitany) :: PMPI_Waitany
interface
subroutine MPI_Testany( &
    count, array_of_requests, index, flag, &
    status, ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  integer :: index
  logical :: flag
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Testany) :: PMPI_Testany
interface
subroutine MPI_Request_get_status_any( &
    count, array_of_requests, index, flag, &
    status, ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  integer :: index
  logical :: flag
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Request_get_status_any) :: PMPI_Request_get_status_any
interface
subroutine MPI_Waitsome( &
    incount, array_of_requests, outcount, array_of_indices, &
    array_of_statuses, ierror)
  import
  integer :: incount
  integer :: array_of_requests(*)
  integer :: outcount
  integer :: array_of_indices(*)
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Waitsome) :: PMPI_Waitsome
interface
subroutine MPI_Testsome( &
    incount, array_of_requests, outcount, array_of_indices, &
    array_of_statuses, ierror)
  import
  integer :: incount
  integer :: array_of_requests(*)
  integer :: outcount
  integer :: array_of_indices(*)
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Testsome) :: PMPI_Testsome
interface
subroutine MPI_Request_get_status_some( &
    incount, array_of_requests, outcount, array_of_indices, &
    array_of_statuses, ierror)
  import
  integer :: incount
  integer :: array_of_requests(*)
  integer :: outcount
  integer :: array_of_indices(*)
  integer :: array_of_statuses(MPI_STATUS_SIZE, *)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Request_get_status_some) :: PMPI_Request_get_status_some
interface
subroutine MPI_Grequest_start( &
    query_fn, free_fn, cancel_fn, extra_state, &
    request, ierror)
  import
  external :: query_fn
  external :: free_fn
  external :: cancel_fn
  type(*) :: extra_state(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: extra_state
!DIR$ IGNORE_TKR extra_state
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Grequest_start) :: PMPI_Grequest_start
interface
subroutine MPI_Grequest_complete( &
    request, ierror)
  import
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Grequest_complete) :: PMPI_Grequest_complete
interface
subroutine MPI_Isend( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Isend) :: PMPI_Isend
interface
subroutine MPI_Issend( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Issend) :: PMPI_Issend
interface
subroutine MPI_Irsend( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Irsend) :: PMPI_Irsend
interface
subroutine MPI_Ibsend( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ibsend) :: PMPI_Ibsend
interface
subroutine MPI_Irecv( &
    buf, count, datatype, source, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: source
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Irecv) :: PMPI_Irecv
interface
subroutine MPI_Isendrecv( &
    sendbuf, sendcount, sendtype, dest, &
    sendtag, recvbuf, recvcount, recvtype, &
    source, recvtag, comm, request, &
    ierror)
  import
  type(*) :: sendbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
!DIR$ IGNORE_TKR sendbuf
  integer :: sendcount
  integer :: sendtype
  integer :: dest
  integer :: sendtag
  type(*) :: recvbuf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
!DIR$ IGNORE_TKR recvbuf
  integer :: recvcount
  integer :: recvtype
  integer :: source
  integer :: recvtag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Isendrecv) :: PMPI_Isendrecv
interface
subroutine MPI_Isendrecv_replace( &
    buf, count, datatype, dest, &
    sendtag, source, recvtag, comm, &
    request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: sendtag
  integer :: source
  integer :: recvtag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Isendrecv_replace) :: PMPI_Isendrecv_replace
interface
subroutine MPI_Send_init( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Send_init) :: PMPI_Send_init
interface
subroutine MPI_Ssend_init( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Ssend_init) :: PMPI_Ssend_init
interface
subroutine MPI_Rsend_init( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Rsend_init) :: PMPI_Rsend_init
interface
subroutine MPI_Bsend_init( &
    buf, count, datatype, dest, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Bsend_init) :: PMPI_Bsend_init
interface
subroutine MPI_Recv_init( &
    buf, count, datatype, source, &
    tag, comm, request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: source
  integer :: tag
  integer :: comm
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Recv_init) :: PMPI_Recv_init
interface
subroutine MPI_Psend_init( &
    buf, partitions, count, datatype, &
    dest, tag, comm, info, &
    request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: partitions
  integer(MPI_COUNT_KIND) :: count
  integer :: datatype
  integer :: dest
  integer :: tag
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Psend_init) :: PMPI_Psend_init
interface
subroutine MPI_Precv_init( &
    buf, partitions, count, datatype, &
    source, tag, comm, info, &
    request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: partitions
  integer(MPI_COUNT_KIND) :: count
  integer :: datatype
  integer :: source
  integer :: tag
  integer :: comm
  integer :: info
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Precv_init) :: PMPI_Precv_init
interface
subroutine MPI_Pready( &
    partition, request, ierror)
  import
  integer :: partition
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pready) :: PMPI_Pready
interface
subroutine MPI_Pready_range( &
    partition_low, partition_high, request, ierror)
  import
  integer :: partition_low
  integer :: partition_high
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pready_range) :: PMPI_Pready_range
interface
subroutine MPI_Pready_list( &
    length, array_of_partitions, request, ierror)
  import
  integer :: length
  integer :: array_of_partitions(*)
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Pready_list) :: PMPI_Pready_list
interface
subroutine MPI_Parrived( &
    request, partition, flag, ierror)
  import
  integer :: request
  integer :: partition
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Parrived) :: PMPI_Parrived
interface
subroutine MPI_Probe( &
    source, tag, comm, status, &
    ierror)
  import
  integer :: source
  integer :: tag
  integer :: comm
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Probe) :: PMPI_Probe
interface
subroutine MPI_Iprobe( &
    source, tag, comm, flag, &
    status, ierror)
  import
  integer :: source
  integer :: tag
  integer :: comm
  logical :: flag
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Iprobe) :: PMPI_Iprobe
interface
subroutine MPI_Mprobe( &
    source, tag, comm, message, &
    status, ierror)
  import
  integer :: source
  integer :: tag
  integer :: comm
  integer :: message
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Mprobe) :: PMPI_Mprobe
interface
subroutine MPI_Improbe( &
    source, tag, comm, flag, &
    message, status, ierror)
  import
  integer :: source
  integer :: tag
  integer :: comm
  logical :: flag
  integer :: message
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Improbe) :: PMPI_Improbe
interface
subroutine MPI_Mrecv( &
    buf, count, datatype, message, &
    status, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: message
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Mrecv) :: PMPI_Mrecv
interface
subroutine MPI_Imrecv( &
    buf, count, datatype, message, &
    request, ierror)
  import
  type(*) :: buf(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
!DIR$ IGNORE_TKR buf
  integer :: count
  integer :: datatype
  integer :: message
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Imrecv) :: PMPI_Imrecv
interface
subroutine MPI_Wait( &
    request, status, ierror)
  import
  integer :: request
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Wait) :: PMPI_Wait
interface
subroutine MPI_Test( &
    request, flag, status, ierror)
  import
  integer :: request
  logical :: flag
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Test) :: PMPI_Test
interface
subroutine MPI_Request_get_status( &
    request, flag, status, ierror)
  import
  integer :: request
  logical :: flag
  integer :: status(MPI_STATUS_SIZE)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Request_get_status) :: PMPI_Request_get_status
interface
subroutine MPI_Request_free( &
    request, ierror)
  import
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Request_free) :: PMPI_Request_free
interface
subroutine MPI_Cancel( &
    request, ierror)
  import
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Cancel) :: PMPI_Cancel
interface
subroutine MPI_Start( &
    request, ierror)
  import
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Start) :: PMPI_Start
interface
subroutine MPI_Startall( &
    count, array_of_requests, ierror)
  import
  integer :: count
  integer :: array_of_requests(*)
  integer :: ierror
end subroutine
end interface
procedure(MPI_Startall) :: PMPI_Startall
interface
subroutine MPI_Status_get_source( &
    status, source, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: source
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_get_source) :: PMPI_Status_get_source
interface
subroutine MPI_Status_set_source( &
    status, source, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: source
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_source) :: PMPI_Status_set_source
interface
subroutine MPI_Status_get_tag( &
    status, tag, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: tag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_get_tag) :: PMPI_Status_get_tag
interface
subroutine MPI_Status_set_tag( &
    status, tag, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: tag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_tag) :: PMPI_Status_set_tag
interface
subroutine MPI_Status_get_error( &
    status, error, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: error
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_get_error) :: PMPI_Status_get_error
interface
subroutine MPI_Status_set_error( &
    status, error, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  integer :: error
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_error) :: PMPI_Status_set_error
interface
subroutine MPI_Test_cancelled( &
    status, flag, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Test_cancelled) :: PMPI_Test_cancelled
interface
subroutine MPI_Status_set_cancelled( &
    status, flag, ierror)
  import
  integer :: status(MPI_STATUS_SIZE)
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Status_set_cancelled) :: PMPI_Status_set_cancelled
interface
subroutine MPI_Win_complete( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_complete) :: PMPI_Win_complete
interface
subroutine MPI_Win_fence( &
    assert, win, ierror)
  import
  integer :: assert
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_fence) :: PMPI_Win_fence
interface
subroutine MPI_Win_flush( &
    rank, win, ierror)
  import
  integer :: rank
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_flush) :: PMPI_Win_flush
interface
subroutine MPI_Win_flush_all( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_flush_all) :: PMPI_Win_flush_all
interface
subroutine MPI_Win_flush_local( &
    rank, win, ierror)
  import
  integer :: rank
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_flush_local) :: PMPI_Win_flush_local
interface
subroutine MPI_Win_flush_local_all( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_flush_local_all) :: PMPI_Win_flush_local_all
interface
subroutine MPI_Win_lock( &
    lock_type, rank, assert, win, &
    ierror)
  import
  integer :: lock_type
  integer :: rank
  integer :: assert
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_lock) :: PMPI_Win_lock
interface
subroutine MPI_Win_lock_all( &
    assert, win, ierror)
  import
  integer :: assert
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_lock_all) :: PMPI_Win_lock_all
interface
subroutine MPI_Win_post( &
    group, assert, win, ierror)
  import
  integer :: group
  integer :: assert
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_post) :: PMPI_Win_post
interface
subroutine MPI_Win_start( &
    group, assert, win, ierror)
  import
  integer :: group
  integer :: assert
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_start) :: PMPI_Win_start
interface
subroutine MPI_Win_sync( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_sync) :: PMPI_Win_sync
interface
subroutine MPI_Win_test( &
    win, flag, ierror)
  import
  integer :: win
  logical :: flag
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_test) :: PMPI_Win_test
interface
subroutine MPI_Win_unlock( &
    rank, win, ierror)
  import
  integer :: rank
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_unlock) :: PMPI_Win_unlock
interface
subroutine MPI_Win_unlock_all( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_unlock_all) :: PMPI_Win_unlock_all
interface
subroutine MPI_Win_wait( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_wait) :: PMPI_Win_wait
interface
subroutine MPI_Accumulate( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, op, &
    win, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: op
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Accumulate) :: PMPI_Accumulate
interface
subroutine MPI_Compare_and_swap( &
    origin_addr, compare_addr, result_addr, datatype, &
    target_rank, target_disp, win, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  type(*) :: compare_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
!DIR$ IGNORE_TKR compare_addr
  type(*) :: result_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
!DIR$ IGNORE_TKR result_addr
  integer :: datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Compare_and_swap) :: PMPI_Compare_and_swap
interface
subroutine MPI_Fetch_and_op( &
    origin_addr, result_addr, datatype, target_rank, &
    target_disp, op, win, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  type(*) :: result_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
!DIR$ IGNORE_TKR result_addr
  integer :: datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: op
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Fetch_and_op) :: PMPI_Fetch_and_op
interface
subroutine MPI_Get( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, win, &
    ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get) :: PMPI_Get
interface
subroutine MPI_Get_accumulate( &
    origin_addr, origin_count, origin_datatype, result_addr, &
    result_count, result_datatype, target_rank, target_disp, &
    target_count, target_datatype, op, win, &
    ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  type(*) :: result_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
!DIR$ IGNORE_TKR result_addr
  integer :: result_count
  integer :: result_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: op
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Get_accumulate) :: PMPI_Get_accumulate
interface
subroutine MPI_Put( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, win, &
    ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Put) :: PMPI_Put
interface
subroutine MPI_Raccumulate( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, op, &
    win, request, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: op
  integer :: win
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Raccumulate) :: PMPI_Raccumulate
interface
subroutine MPI_Rget( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, win, &
    request, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: win
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Rget) :: PMPI_Rget
interface
subroutine MPI_Rget_accumulate( &
    origin_addr, origin_count, origin_datatype, result_addr, &
    result_count, result_datatype, target_rank, target_disp, &
    target_count, target_datatype, op, win, &
    request, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  type(*) :: result_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
!DIR$ IGNORE_TKR result_addr
  integer :: result_count
  integer :: result_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: op
  integer :: win
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Rget_accumulate) :: PMPI_Rget_accumulate
interface
subroutine MPI_Rput( &
    origin_addr, origin_count, origin_datatype, target_rank, &
    target_disp, target_count, target_datatype, win, &
    request, ierror)
  import
  type(*) :: origin_addr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
!DIR$ IGNORE_TKR origin_addr
  integer :: origin_count
  integer :: origin_datatype
  integer :: target_rank
  integer(MPI_ADDRESS_KIND) :: target_disp
  integer :: target_count
  integer :: target_datatype
  integer :: win
  integer :: request
  integer :: ierror
end subroutine
end interface
procedure(MPI_Rput) :: PMPI_Rput
interface
subroutine MPI_Alloc_mem( &
    size, info, baseptr, ierror)
  import
  integer(MPI_ADDRESS_KIND) :: size
  integer :: info
  type(*) :: baseptr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: baseptr
!DIR$ IGNORE_TKR baseptr
  integer :: ierror
end subroutine
end interface
procedure(MPI_Alloc_mem) :: PMPI_Alloc_mem
interface
subroutine MPI_Free_mem( &
    base, ierror)
  import
  type(*) :: base(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: base
!DIR$ IGNORE_TKR base
  integer :: ierror
end subroutine
end interface
procedure(MPI_Free_mem) :: PMPI_Free_mem
interface
subroutine MPI_Win_allocate( &
    size, disp_unit, info, comm, &
    baseptr, win, ierror)
  import
  integer(MPI_ADDRESS_KIND) :: size
  integer :: disp_unit
  integer :: info
  integer :: comm
  type(*) :: baseptr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: baseptr
!DIR$ IGNORE_TKR baseptr
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_allocate) :: PMPI_Win_allocate
interface
subroutine MPI_Win_allocate_shared( &
    size, disp_unit, info, comm, &
    baseptr, win, ierror)
  import
  integer(MPI_ADDRESS_KIND) :: size
  integer :: disp_unit
  integer :: info
  integer :: comm
  type(*) :: baseptr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: baseptr
!DIR$ IGNORE_TKR baseptr
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_allocate_shared) :: PMPI_Win_allocate_shared
interface
subroutine MPI_Win_attach( &
    win, base, size, ierror)
  import
  integer :: win
  type(*) :: base(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: base
!DIR$ IGNORE_TKR base
  integer(MPI_ADDRESS_KIND) :: size
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_attach) :: PMPI_Win_attach
interface
subroutine MPI_Win_create( &
    base, size, disp_unit, info, &
    comm, win, ierror)
  import
  type(*) :: base(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: base
!DIR$ IGNORE_TKR base
  integer(MPI_ADDRESS_KIND) :: size
  integer :: disp_unit
  integer :: info
  integer :: comm
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_create) :: PMPI_Win_create
interface
subroutine MPI_Win_create_dynamic( &
    info, comm, win, ierror)
  import
  integer :: info
  integer :: comm
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_create_dynamic) :: PMPI_Win_create_dynamic
interface
subroutine MPI_Win_detach( &
    win, base, ierror)
  import
  integer :: win
  type(*) :: base(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: base
!DIR$ IGNORE_TKR base
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_detach) :: PMPI_Win_detach
interface
subroutine MPI_Win_free( &
    win, ierror)
  import
  integer :: win
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_free) :: PMPI_Win_free
interface
subroutine MPI_Win_get_group( &
    win, group, ierror)
  import
  integer :: win
  integer :: group
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_get_group) :: PMPI_Win_get_group
interface
subroutine MPI_Win_get_info( &
    win, info_used, ierror)
  import
  integer :: win
  integer :: info_used
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_get_info) :: PMPI_Win_get_info
interface
subroutine MPI_Win_get_name( &
    win, win_name, resultlen, ierror)
  import
  integer :: win
  character(*) :: win_name
  integer :: resultlen
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_get_name) :: PMPI_Win_get_name
interface
subroutine MPI_Win_set_info( &
    win, info, ierror)
  import
  integer :: win
  integer :: info
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_set_info) :: PMPI_Win_set_info
interface
subroutine MPI_Win_set_name( &
    win, win_name, ierror)
  import
  integer :: win
  character(*) :: win_name
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_set_name) :: PMPI_Win_set_name
interface
subroutine MPI_Win_shared_query( &
    win, rank, size, disp_unit, &
    baseptr, ierror)
  import
  integer :: win
  integer :: rank
  integer(MPI_ADDRESS_KIND) :: size
  integer :: disp_unit
  type(*) :: baseptr(*)
!GCC$ ATTRIBUTES NO_ARG_CHECK :: baseptr
!DIR$ IGNORE_TKR baseptr
  integer :: ierror
end subroutine
end interface
procedure(MPI_Win_shared_query) :: PMPI_Win_shared_query
