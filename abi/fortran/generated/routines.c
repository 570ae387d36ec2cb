/* Generated from abi/ffi by `make header`. Do not edit. */
static void f_mpi_allgather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Allgather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_allgather, "mpi_allgather", "MPI_ALLGATHER")
static void f_mpi_allgather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allgather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allgather_f08ts, "mpi", "_allgather_f08ts_")
OPEN_MPI_NAME(mpi_allgather, "mpi", "_allgather_f08_")
static void f_mpi_allgather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allgather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allgather_c_f08ts, "mpi", "_allgather_c_f08ts_")
MPICH_NAME(mpi_allgather_c_f08ts, "mpi", "_allgather_f08ts_large_")
static void f_mpi_iallgather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iallgather, "mpi_iallgather", "MPI_IALLGATHER")
static void f_mpi_iallgather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallgather_f08ts, "mpi", "_iallgather_f08ts_")
OPEN_MPI_NAME(mpi_iallgather, "mpi", "_iallgather_f08_")
static void f_mpi_iallgather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallgather_c_f08ts, "mpi", "_iallgather_c_f08ts_")
MPICH_NAME(mpi_iallgather_c_f08ts, "mpi", "_iallgather_f08ts_large_")
static void f_mpi_allgather_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgather_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_allgather_init, "mpi_allgather_init", "MPI_ALLGATHER_INIT")
static void f_mpi_allgather_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgather_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allgather_init_f08ts, "mpi", "_allgather_init_f08ts_")
OPEN_MPI_NAME(mpi_allgather_init, "mpi", "_allgather_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_allgather_init, "mpix_allgather_init", "MPIX_ALLGATHER_INIT")
F08_NAME(mpi_allgather_init, "mpix", "_allgather_init_f08_")
#endif
static void f_mpi_allgather_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgather_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allgather_init_c_f08ts, "mpi", "_allgather_init_c_f08ts_")
MPICH_NAME(mpi_allgather_init_c_f08ts, "mpi", "_allgather_init_f08ts_large_")
static void f_mpi_allgatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Allgatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_allgatherv, "mpi_allgatherv", "MPI_ALLGATHERV")
static void f_mpi_allgatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allgatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allgatherv_f08ts, "mpi", "_allgatherv_f08ts_")
OPEN_MPI_NAME(mpi_allgatherv, "mpi", "_allgatherv_f08_")
static void f_mpi_allgatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allgatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allgatherv_c_f08ts, "mpi", "_allgatherv_c_f08ts_")
MPICH_NAME(mpi_allgatherv_c_f08ts, "mpi", "_allgatherv_f08ts_large_")
static void f_mpi_iallgatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iallgatherv, "mpi_iallgatherv", "MPI_IALLGATHERV")
static void f_mpi_iallgatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallgatherv_f08ts, "mpi", "_iallgatherv_f08ts_")
OPEN_MPI_NAME(mpi_iallgatherv, "mpi", "_iallgatherv_f08_")
static void f_mpi_iallgatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallgatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallgatherv_c_f08ts, "mpi", "_iallgatherv_c_f08ts_")
MPICH_NAME(mpi_iallgatherv_c_f08ts, "mpi", "_iallgatherv_f08ts_large_")
static void f_mpi_allgatherv_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgatherv_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_allgatherv_init, "mpi_allgatherv_init", "MPI_ALLGATHERV_INIT")
static void f_mpi_allgatherv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgatherv_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allgatherv_init_f08ts, "mpi", "_allgatherv_init_f08ts_")
OPEN_MPI_NAME(mpi_allgatherv_init, "mpi", "_allgatherv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_allgatherv_init, "mpix_allgatherv_init", "MPIX_ALLGATHERV_INIT")
F08_NAME(mpi_allgatherv_init, "mpix", "_allgatherv_init_f08_")
#endif
static void f_mpi_allgatherv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allgatherv_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allgatherv_init_c_f08ts, "mpi", "_allgatherv_init_c_f08ts_")
MPICH_NAME(mpi_allgatherv_init_c_f08ts, "mpi", "_allgatherv_init_f08ts_large_")
static void f_mpi_alltoall(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Alltoall)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_alltoall, "mpi_alltoall", "MPI_ALLTOALL")
static void f_mpi_alltoall_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Alltoall)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_alltoall_f08ts, "mpi", "_alltoall_f08ts_")
OPEN_MPI_NAME(mpi_alltoall, "mpi", "_alltoall_f08_")
static void f_mpi_alltoall_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Alltoall_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_alltoall_c_f08ts, "mpi", "_alltoall_c_f08ts_")
MPICH_NAME(mpi_alltoall_c_f08ts, "mpi", "_alltoall_f08ts_large_")
static void f_mpi_ialltoall(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoall)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ialltoall, "mpi_ialltoall", "MPI_IALLTOALL")
static void f_mpi_ialltoall_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoall)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoall_f08ts, "mpi", "_ialltoall_f08ts_")
OPEN_MPI_NAME(mpi_ialltoall, "mpi", "_ialltoall_f08_")
static void f_mpi_ialltoall_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoall_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoall_c_f08ts, "mpi", "_ialltoall_c_f08ts_")
MPICH_NAME(mpi_ialltoall_c_f08ts, "mpi", "_ialltoall_f08ts_large_")
static void f_mpi_alltoall_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoall_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_alltoall_init, "mpi_alltoall_init", "MPI_ALLTOALL_INIT")
static void f_mpi_alltoall_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoall_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoall_init_f08ts, "mpi", "_alltoall_init_f08ts_")
OPEN_MPI_NAME(mpi_alltoall_init, "mpi", "_alltoall_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_alltoall_init, "mpix_alltoall_init", "MPIX_ALLTOALL_INIT")
F08_NAME(mpi_alltoall_init, "mpix", "_alltoall_init_f08_")
#endif
static void f_mpi_alltoall_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoall_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoall_init_c_f08ts, "mpi", "_alltoall_init_c_f08ts_")
MPICH_NAME(mpi_alltoall_init_c_f08ts, "mpi", "_alltoall_init_f08ts_large_")
static void f_mpi_alltoallv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Alltoallv)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_alltoallv, "mpi_alltoallv", "MPI_ALLTOALLV")
static void f_mpi_alltoallv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Alltoallv)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_alltoallv_f08ts, "mpi", "_alltoallv_f08ts_")
OPEN_MPI_NAME(mpi_alltoallv, "mpi", "_alltoallv_f08_")
static void f_mpi_alltoallv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Alltoallv_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_alltoallv_c_f08ts, "mpi", "_alltoallv_c_f08ts_")
MPICH_NAME(mpi_alltoallv_c_f08ts, "mpi", "_alltoallv_f08ts_large_")
static void f_mpi_ialltoallv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallv)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ialltoallv, "mpi_ialltoallv", "MPI_IALLTOALLV")
static void f_mpi_ialltoallv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallv)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoallv_f08ts, "mpi", "_ialltoallv_f08ts_")
OPEN_MPI_NAME(mpi_ialltoallv, "mpi", "_ialltoallv_f08_")
static void f_mpi_ialltoallv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallv_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoallv_c_f08ts, "mpi", "_ialltoallv_c_f08ts_")
MPICH_NAME(mpi_ialltoallv_c_f08ts, "mpi", "_ialltoallv_f08ts_large_")
static void f_mpi_alltoallv_init(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallv_init)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_alltoallv_init, "mpi_alltoallv_init", "MPI_ALLTOALLV_INIT")
static void f_mpi_alltoallv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallv_init)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoallv_init_f08ts, "mpi", "_alltoallv_init_f08ts_")
OPEN_MPI_NAME(mpi_alltoallv_init, "mpi", "_alltoallv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_alltoallv_init, "mpix_alltoallv_init", "MPIX_ALLTOALLV_INIT")
F08_NAME(mpi_alltoallv_init, "mpix", "_alltoallv_init_f08_")
#endif
static void f_mpi_alltoallv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallv_init_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoallv_init_c_f08ts, "mpi", "_alltoallv_init_c_f08ts_")
MPICH_NAME(mpi_alltoallv_init_c_f08ts, "mpi", "_alltoallv_init_f08ts_large_")
static void f_mpi_alltoallw(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); *ierror = CALL(MPI_Alltoallw)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); }
SPELLINGS(mpi_alltoallw, "mpi_alltoallw", "MPI_ALLTOALLW")
static void f_mpi_alltoallw_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); *ierror = CALL(MPI_Alltoallw)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); unstage(staged); }
F08_NAME(mpi_alltoallw_f08ts, "mpi", "_alltoallw_f08ts_")
OPEN_MPI_NAME(mpi_alltoallw, "mpi", "_alltoallw_f08_")
static void f_mpi_alltoallw_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); *ierror = CALL(MPI_Alltoallw_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); unstage(staged); }
F08_NAME(mpi_alltoallw_c_f08ts, "mpi", "_alltoallw_c_f08ts_")
MPICH_NAME(mpi_alltoallw_c_f08ts, "mpi", "_alltoallw_f08ts_large_")
static void f_mpi_ialltoallw(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallw)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ialltoallw, "mpi_ialltoallw", "MPI_IALLTOALLW")
static void f_mpi_ialltoallw_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallw)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoallw_f08ts, "mpi", "_ialltoallw_f08ts_")
OPEN_MPI_NAME(mpi_ialltoallw, "mpi", "_ialltoallw_f08_")
static void f_mpi_ialltoallw_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ialltoallw_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ialltoallw_c_f08ts, "mpi", "_ialltoallw_c_f08ts_")
MPICH_NAME(mpi_ialltoallw_c_f08ts, "mpi", "_ialltoallw_f08ts_large_")
static void f_mpi_alltoallw_init(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallw_init)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_alltoallw_init, "mpi_alltoallw_init", "MPI_ALLTOALLW_INIT")
static void f_mpi_alltoallw_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallw_init)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoallw_init_f08ts, "mpi", "_alltoallw_init_f08ts_")
OPEN_MPI_NAME(mpi_alltoallw_init, "mpi", "_alltoallw_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_alltoallw_init, "mpix_alltoallw_init", "MPIX_ALLTOALLW_INIT")
F08_NAME(mpi_alltoallw_init, "mpix", "_alltoallw_init_f08_")
#endif
static void f_mpi_alltoallw_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 0, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 0, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Alltoallw_init_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_alltoallw_init_c_f08ts, "mpi", "_alltoallw_init_c_f08ts_")
MPICH_NAME(mpi_alltoallw_init_c_f08ts, "mpi", "_alltoallw_init_f08ts_large_")
static void f_mpi_barrier(MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Barrier)(TO_C(Comm, *comm)); }
SPELLINGS(mpi_barrier, "mpi_barrier", "MPI_BARRIER")
F08_NAME(mpi_barrier, "mpi", "_barrier_f08_")
static void f_mpi_ibarrier(MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibarrier)(TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ibarrier, "mpi_ibarrier", "MPI_IBARRIER")
F08_NAME(mpi_ibarrier, "mpi", "_ibarrier_f08_")
static void f_mpi_barrier_init(MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Barrier_init)(TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_barrier_init, "mpi_barrier_init", "MPI_BARRIER_INIT")
F08_NAME(mpi_barrier_init, "mpi", "_barrier_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_barrier_init, "mpix_barrier_init", "MPIX_BARRIER_INIT")
F08_NAME(mpi_barrier_init, "mpix", "_barrier_init_f08_")
#endif
static void f_mpi_bcast(void *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Bcast)(c_buffer(buffer), *count, TO_C(Type, *datatype), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_bcast, "mpi_bcast", "MPI_BCAST")
static void f_mpi_bcast_f08ts(const Descriptor *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Bcast"); *ierror = CALL(MPI_Bcast)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm)); release_section(&c_buffer); }
F08_NAME(mpi_bcast_f08ts, "mpi", "_bcast_f08ts_")
OPEN_MPI_NAME(mpi_bcast, "mpi", "_bcast_f08_")
static void f_mpi_bcast_c_f08ts(const Descriptor *buffer, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Bcast_c"); *ierror = CALL(MPI_Bcast_c)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm)); release_section(&c_buffer); }
F08_NAME(mpi_bcast_c_f08ts, "mpi", "_bcast_c_f08ts_")
MPICH_NAME(mpi_bcast_c_f08ts, "mpi", "_bcast_f08ts_large_")
static void f_mpi_ibcast(void *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibcast)(c_buffer(buffer), *count, TO_C(Type, *datatype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ibcast, "mpi_ibcast", "MPI_IBCAST")
static void f_mpi_ibcast_f08ts(const Descriptor *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Ibcast"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibcast)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm), &request_handle); release_section(&c_buffer); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ibcast_f08ts, "mpi", "_ibcast_f08ts_")
OPEN_MPI_NAME(mpi_ibcast, "mpi", "_ibcast_f08_")
static void f_mpi_ibcast_c_f08ts(const Descriptor *buffer, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Ibcast_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibcast_c)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm), &request_handle); release_section(&c_buffer); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ibcast_c_f08ts, "mpi", "_ibcast_c_f08ts_")
MPICH_NAME(mpi_ibcast_c_f08ts, "mpi", "_ibcast_f08ts_large_")
static void f_mpi_bcast_init(void *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bcast_init)(c_buffer(buffer), *count, TO_C(Type, *datatype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_bcast_init, "mpi_bcast_init", "MPI_BCAST_INIT")
static void f_mpi_bcast_init_f08ts(const Descriptor *buffer, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Bcast_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bcast_init)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); release_section(&c_buffer); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_bcast_init_f08ts, "mpi", "_bcast_init_f08ts_")
OPEN_MPI_NAME(mpi_bcast_init, "mpi", "_bcast_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_bcast_init, "mpix_bcast_init", "MPIX_BCAST_INIT")
F08_NAME(mpi_bcast_init, "mpix", "_bcast_init_f08_")
#endif
static void f_mpi_bcast_init_c_f08ts(const Descriptor *buffer, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buffer = describe(buffer, *count, TO_C(Type, *datatype), "MPI_Bcast_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bcast_init_c)(c_buffer.address, c_buffer.count, c_buffer.datatype, *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); release_section(&c_buffer); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_bcast_init_c_f08ts, "mpi", "_bcast_init_c_f08ts_")
MPICH_NAME(mpi_bcast_init_c_f08ts, "mpi", "_bcast_init_f08ts_large_")
static void f_mpi_gather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Gather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_gather, "mpi_gather", "MPI_GATHER")
static void f_mpi_gather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Gather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_gather_f08ts, "mpi", "_gather_f08ts_")
OPEN_MPI_NAME(mpi_gather, "mpi", "_gather_f08_")
static void f_mpi_gather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Gather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_gather_c_f08ts, "mpi", "_gather_c_f08ts_")
MPICH_NAME(mpi_gather_c_f08ts, "mpi", "_gather_f08ts_large_")
static void f_mpi_igather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_igather, "mpi_igather", "MPI_IGATHER")
static void f_mpi_igather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_igather_f08ts, "mpi", "_igather_f08ts_")
OPEN_MPI_NAME(mpi_igather, "mpi", "_igather_f08_")
static void f_mpi_igather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_igather_c_f08ts, "mpi", "_igather_c_f08ts_")
MPICH_NAME(mpi_igather_c_f08ts, "mpi", "_igather_f08ts_large_")
static void f_mpi_gather_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gather_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_gather_init, "mpi_gather_init", "MPI_GATHER_INIT")
static void f_mpi_gather_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gather_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_gather_init_f08ts, "mpi", "_gather_init_f08ts_")
OPEN_MPI_NAME(mpi_gather_init, "mpi", "_gather_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_gather_init, "mpix_gather_init", "MPIX_GATHER_INIT")
F08_NAME(mpi_gather_init, "mpix", "_gather_init_f08_")
#endif
static void f_mpi_gather_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gather_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_gather_init_c_f08ts, "mpi", "_gather_init_c_f08ts_")
MPICH_NAME(mpi_gather_init_c_f08ts, "mpi", "_gather_init_f08ts_large_")
static void f_mpi_gatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Gatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_gatherv, "mpi_gatherv", "MPI_GATHERV")
static void f_mpi_gatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Gatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_gatherv_f08ts, "mpi", "_gatherv_f08ts_")
OPEN_MPI_NAME(mpi_gatherv, "mpi", "_gatherv_f08_")
static void f_mpi_gatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Gatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_gatherv_c_f08ts, "mpi", "_gatherv_c_f08ts_")
MPICH_NAME(mpi_gatherv_c_f08ts, "mpi", "_gatherv_f08ts_large_")
static void f_mpi_igatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_igatherv, "mpi_igatherv", "MPI_IGATHERV")
static void f_mpi_igatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_igatherv_f08ts, "mpi", "_igatherv_f08ts_")
OPEN_MPI_NAME(mpi_igatherv, "mpi", "_igatherv_f08_")
static void f_mpi_igatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Igatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_igatherv_c_f08ts, "mpi", "_igatherv_c_f08ts_")
MPICH_NAME(mpi_igatherv_c_f08ts, "mpi", "_igatherv_f08ts_large_")
static void f_mpi_gatherv_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gatherv_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_gatherv_init, "mpi_gatherv_init", "MPI_GATHERV_INIT")
static void f_mpi_gatherv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gatherv_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_gatherv_init_f08ts, "mpi", "_gatherv_init_f08ts_")
OPEN_MPI_NAME(mpi_gatherv_init, "mpi", "_gatherv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_gatherv_init, "mpix_gatherv_init", "MPIX_GATHERV_INIT")
F08_NAME(mpi_gatherv_init, "mpix", "_gatherv_init_f08_")
#endif
static void f_mpi_gatherv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Gatherv_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_gatherv_init_c_f08ts, "mpi", "_gatherv_init_c_f08ts_")
MPICH_NAME(mpi_gatherv_init_c_f08ts, "mpi", "_gatherv_init_f08ts_large_")
static void f_mpi_scatter(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Scatter)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_scatter, "mpi_scatter", "MPI_SCATTER")
static void f_mpi_scatter_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scatter)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scatter_f08ts, "mpi", "_scatter_f08ts_")
OPEN_MPI_NAME(mpi_scatter, "mpi", "_scatter_f08_")
static void f_mpi_scatter_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scatter_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scatter_c_f08ts, "mpi", "_scatter_c_f08ts_")
MPICH_NAME(mpi_scatter_c_f08ts, "mpi", "_scatter_f08ts_large_")
static void f_mpi_iscatter(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatter)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iscatter, "mpi_iscatter", "MPI_ISCATTER")
static void f_mpi_iscatter_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatter)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscatter_f08ts, "mpi", "_iscatter_f08ts_")
OPEN_MPI_NAME(mpi_iscatter, "mpi", "_iscatter_f08_")
static void f_mpi_iscatter_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatter_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscatter_c_f08ts, "mpi", "_iscatter_c_f08ts_")
MPICH_NAME(mpi_iscatter_c_f08ts, "mpi", "_iscatter_f08ts_large_")
static void f_mpi_scatter_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatter_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_scatter_init, "mpi_scatter_init", "MPI_SCATTER_INIT")
static void f_mpi_scatter_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatter_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scatter_init_f08ts, "mpi", "_scatter_init_f08ts_")
OPEN_MPI_NAME(mpi_scatter_init, "mpi", "_scatter_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_scatter_init, "mpix_scatter_init", "MPIX_SCATTER_INIT")
F08_NAME(mpi_scatter_init, "mpix", "_scatter_init_f08_")
#endif
static void f_mpi_scatter_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatter_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scatter_init_c_f08ts, "mpi", "_scatter_init_c_f08ts_")
MPICH_NAME(mpi_scatter_init_c_f08ts, "mpi", "_scatter_init_f08ts_large_")
static void f_mpi_scatterv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Scatterv)(c_buffer(sendbuf), sendcounts, displs, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_scatterv, "mpi_scatterv", "MPI_SCATTERV")
static void f_mpi_scatterv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scatterv)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scatterv_f08ts, "mpi", "_scatterv_f08ts_")
OPEN_MPI_NAME(mpi_scatterv, "mpi", "_scatterv_f08_")
static void f_mpi_scatterv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scatterv_c)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scatterv_c_f08ts, "mpi", "_scatterv_c_f08ts_")
MPICH_NAME(mpi_scatterv_c_f08ts, "mpi", "_scatterv_f08ts_large_")
static void f_mpi_iscatterv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatterv)(c_buffer(sendbuf), sendcounts, displs, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iscatterv, "mpi_iscatterv", "MPI_ISCATTERV")
static void f_mpi_iscatterv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatterv)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscatterv_f08ts, "mpi", "_iscatterv_f08ts_")
OPEN_MPI_NAME(mpi_iscatterv, "mpi", "_iscatterv_f08_")
static void f_mpi_iscatterv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscatterv_c)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscatterv_c_f08ts, "mpi", "_iscatterv_c_f08ts_")
MPICH_NAME(mpi_iscatterv_c_f08ts, "mpi", "_iscatterv_f08ts_large_")
static void f_mpi_scatterv_init(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatterv_init)(c_buffer(sendbuf), sendcounts, displs, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_scatterv_init, "mpi_scatterv_init", "MPI_SCATTERV_INIT")
static void f_mpi_scatterv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatterv_init)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scatterv_init_f08ts, "mpi", "_scatterv_init_f08ts_")
OPEN_MPI_NAME(mpi_scatterv_init, "mpi", "_scatterv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_scatterv_init, "mpix_scatterv_init", "MPIX_SCATTERV_INIT")
F08_NAME(mpi_scatterv_init, "mpix", "_scatterv_init_f08_")
#endif
static void f_mpi_scatterv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *displs, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scatterv_init_c)(c_sendbuf, sendcounts, displs, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scatterv_init_c_f08ts, "mpi", "_scatterv_init_c_f08ts_")
MPICH_NAME(mpi_scatterv_init_c_f08ts, "mpi", "_scatterv_init_f08ts_large_")
static void f_mpi_neighbor_allgather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Neighbor_allgather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_neighbor_allgather, "mpi_neighbor_allgather", "MPI_NEIGHBOR_ALLGATHER")
static void f_mpi_neighbor_allgather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_allgather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_allgather_f08ts, "mpi", "_neighbor_allgather_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_allgather, "mpi", "_neighbor_allgather_f08_")
static void f_mpi_neighbor_allgather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_allgather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_allgather_c_f08ts, "mpi", "_neighbor_allgather_c_f08ts_")
MPICH_NAME(mpi_neighbor_allgather_c_f08ts, "mpi", "_neighbor_allgather_f08ts_large_")
static void f_mpi_ineighbor_allgather(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgather)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ineighbor_allgather, "mpi_ineighbor_allgather", "MPI_INEIGHBOR_ALLGATHER")
static void f_mpi_ineighbor_allgather_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgather)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_allgather_f08ts, "mpi", "_ineighbor_allgather_f08ts_")
OPEN_MPI_NAME(mpi_ineighbor_allgather, "mpi", "_ineighbor_allgather_f08_")
static void f_mpi_ineighbor_allgather_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgather_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_allgather_c_f08ts, "mpi", "_ineighbor_allgather_c_f08ts_")
MPICH_NAME(mpi_ineighbor_allgather_c_f08ts, "mpi", "_ineighbor_allgather_f08ts_large_")
static void f_mpi_neighbor_allgather_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgather_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_neighbor_allgather_init, "mpi_neighbor_allgather_init", "MPI_NEIGHBOR_ALLGATHER_INIT")
static void f_mpi_neighbor_allgather_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgather_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_allgather_init_f08ts, "mpi", "_neighbor_allgather_init_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_allgather_init, "mpi", "_neighbor_allgather_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_neighbor_allgather_init, "mpix_neighbor_allgather_init", "MPIX_NEIGHBOR_ALLGATHER_INIT")
F08_NAME(mpi_neighbor_allgather_init, "mpix", "_neighbor_allgather_init_f08_")
#endif
static void f_mpi_neighbor_allgather_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgather_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_allgather_init_c_f08ts, "mpi", "_neighbor_allgather_init_c_f08ts_")
MPICH_NAME(mpi_neighbor_allgather_init_c_f08ts, "mpi", "_neighbor_allgather_init_f08ts_large_")
static void f_mpi_neighbor_allgatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Neighbor_allgatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_neighbor_allgatherv, "mpi_neighbor_allgatherv", "MPI_NEIGHBOR_ALLGATHERV")
static void f_mpi_neighbor_allgatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_allgatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_allgatherv_f08ts, "mpi", "_neighbor_allgatherv_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_allgatherv, "mpi", "_neighbor_allgatherv_f08_")
static void f_mpi_neighbor_allgatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_allgatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_allgatherv_c_f08ts, "mpi", "_neighbor_allgatherv_c_f08ts_")
MPICH_NAME(mpi_neighbor_allgatherv_c_f08ts, "mpi", "_neighbor_allgatherv_f08ts_large_")
static void f_mpi_ineighbor_allgatherv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgatherv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ineighbor_allgatherv, "mpi_ineighbor_allgatherv", "MPI_INEIGHBOR_ALLGATHERV")
static void f_mpi_ineighbor_allgatherv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgatherv)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_allgatherv_f08ts, "mpi", "_ineighbor_allgatherv_f08ts_")
OPEN_MPI_NAME(mpi_ineighbor_allgatherv, "mpi", "_ineighbor_allgatherv_f08_")
static void f_mpi_ineighbor_allgatherv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_allgatherv_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_allgatherv_c_f08ts, "mpi", "_ineighbor_allgatherv_c_f08ts_")
MPICH_NAME(mpi_ineighbor_allgatherv_c_f08ts, "mpi", "_ineighbor_allgatherv_f08ts_large_")
static void f_mpi_neighbor_allgatherv_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgatherv_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_neighbor_allgatherv_init, "mpi_neighbor_allgatherv_init", "MPI_NEIGHBOR_ALLGATHERV_INIT")
static void f_mpi_neighbor_allgatherv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgatherv_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_allgatherv_init_f08ts, "mpi", "_neighbor_allgatherv_init_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_allgatherv_init, "mpi", "_neighbor_allgatherv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_neighbor_allgatherv_init, "mpix_neighbor_allgatherv_init", "MPIX_NEIGHBOR_ALLGATHERV_INIT")
F08_NAME(mpi_neighbor_allgatherv_init, "mpix", "_neighbor_allgatherv_init_f08_")
#endif
static void f_mpi_neighbor_allgatherv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *displs, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_allgatherv_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, recvcounts, displs, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_allgatherv_init_c_f08ts, "mpi", "_neighbor_allgatherv_init_c_f08ts_")
MPICH_NAME(mpi_neighbor_allgatherv_init_c_f08ts, "mpi", "_neighbor_allgatherv_init_f08ts_large_")
static void f_mpi_neighbor_alltoall(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Neighbor_alltoall)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_neighbor_alltoall, "mpi_neighbor_alltoall", "MPI_NEIGHBOR_ALLTOALL")
static void f_mpi_neighbor_alltoall_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_alltoall)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_alltoall_f08ts, "mpi", "_neighbor_alltoall_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoall, "mpi", "_neighbor_alltoall_f08_")
static void f_mpi_neighbor_alltoall_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_alltoall_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_alltoall_c_f08ts, "mpi", "_neighbor_alltoall_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoall_c_f08ts, "mpi", "_neighbor_alltoall_f08ts_large_")
static void f_mpi_ineighbor_alltoall(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoall)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ineighbor_alltoall, "mpi_ineighbor_alltoall", "MPI_INEIGHBOR_ALLTOALL")
static void f_mpi_ineighbor_alltoall_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoall)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoall_f08ts, "mpi", "_ineighbor_alltoall_f08ts_")
OPEN_MPI_NAME(mpi_ineighbor_alltoall, "mpi", "_ineighbor_alltoall_f08_")
static void f_mpi_ineighbor_alltoall_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoall_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoall_c_f08ts, "mpi", "_ineighbor_alltoall_c_f08ts_")
MPICH_NAME(mpi_ineighbor_alltoall_c_f08ts, "mpi", "_ineighbor_alltoall_f08ts_large_")
static void f_mpi_neighbor_alltoall_init(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoall_init)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_neighbor_alltoall_init, "mpi_neighbor_alltoall_init", "MPI_NEIGHBOR_ALLTOALL_INIT")
static void f_mpi_neighbor_alltoall_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoall_init)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoall_init_f08ts, "mpi", "_neighbor_alltoall_init_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoall_init, "mpi", "_neighbor_alltoall_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_neighbor_alltoall_init, "mpix_neighbor_alltoall_init", "MPIX_NEIGHBOR_ALLTOALL_INIT")
F08_NAME(mpi_neighbor_alltoall_init, "mpix", "_neighbor_alltoall_init_f08_")
#endif
static void f_mpi_neighbor_alltoall_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoall_init_c)(c_sendbuf, *sendcount, TO_C(Type, *sendtype), c_recvbuf, *recvcount, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoall_init_c_f08ts, "mpi", "_neighbor_alltoall_init_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoall_init_c_f08ts, "mpi", "_neighbor_alltoall_init_f08ts_large_")
static void f_mpi_neighbor_alltoallv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Neighbor_alltoallv)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_neighbor_alltoallv, "mpi_neighbor_alltoallv", "MPI_NEIGHBOR_ALLTOALLV")
static void f_mpi_neighbor_alltoallv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_alltoallv)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_alltoallv_f08ts, "mpi", "_neighbor_alltoallv_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoallv, "mpi", "_neighbor_alltoallv_f08_")
static void f_mpi_neighbor_alltoallv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Neighbor_alltoallv_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_neighbor_alltoallv_c_f08ts, "mpi", "_neighbor_alltoallv_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoallv_c_f08ts, "mpi", "_neighbor_alltoallv_f08ts_large_")
static void f_mpi_ineighbor_alltoallv(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallv)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ineighbor_alltoallv, "mpi_ineighbor_alltoallv", "MPI_INEIGHBOR_ALLTOALLV")
static void f_mpi_ineighbor_alltoallv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallv)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoallv_f08ts, "mpi", "_ineighbor_alltoallv_f08ts_")
OPEN_MPI_NAME(mpi_ineighbor_alltoallv, "mpi", "_ineighbor_alltoallv_f08_")
static void f_mpi_ineighbor_alltoallv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallv_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoallv_c_f08ts, "mpi", "_ineighbor_alltoallv_c_f08ts_")
MPICH_NAME(mpi_ineighbor_alltoallv_c_f08ts, "mpi", "_ineighbor_alltoallv_f08ts_large_")
static void f_mpi_neighbor_alltoallv_init(void *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallv_init)(c_buffer(sendbuf), sendcounts, sdispls, TO_C(Type, *sendtype), c_buffer(recvbuf), recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_neighbor_alltoallv_init, "mpi_neighbor_alltoallv_init", "MPI_NEIGHBOR_ALLTOALLV_INIT")
static void f_mpi_neighbor_alltoallv_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Fint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallv_init)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoallv_init_f08ts, "mpi", "_neighbor_alltoallv_init_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoallv_init, "mpi", "_neighbor_alltoallv_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_neighbor_alltoallv_init, "mpix_neighbor_alltoallv_init", "MPIX_NEIGHBOR_ALLTOALLV_INIT")
F08_NAME(mpi_neighbor_alltoallv_init, "mpix", "_neighbor_alltoallv_init_f08_")
#endif
static void f_mpi_neighbor_alltoallv_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtype, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtype, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallv_init_c)(c_sendbuf, sendcounts, sdispls, TO_C(Type, *sendtype), c_recvbuf, recvcounts, rdispls, TO_C(Type, *recvtype), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoallv_init_c_f08ts, "mpi", "_neighbor_alltoallv_init_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoallv_init_c_f08ts, "mpi", "_neighbor_alltoallv_init_f08ts_large_")
static void f_mpi_neighbor_alltoallw(void *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); *ierror = CALL(MPI_Neighbor_alltoallw)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); }
SPELLINGS(mpi_neighbor_alltoallw, "mpi_neighbor_alltoallw", "MPI_NEIGHBOR_ALLTOALLW")
static void f_mpi_neighbor_alltoallw_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); *ierror = CALL(MPI_Neighbor_alltoallw)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); unstage(staged); }
F08_NAME(mpi_neighbor_alltoallw_f08ts, "mpi", "_neighbor_alltoallw_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoallw, "mpi", "_neighbor_alltoallw_f08_")
static void f_mpi_neighbor_alltoallw_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); *ierror = CALL(MPI_Neighbor_alltoallw_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm)); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); unstage(staged); }
F08_NAME(mpi_neighbor_alltoallw_c_f08ts, "mpi", "_neighbor_alltoallw_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoallw_c_f08ts, "mpi", "_neighbor_alltoallw_f08ts_large_")
static void f_mpi_ineighbor_alltoallw(void *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallw)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ineighbor_alltoallw, "mpi_ineighbor_alltoallw", "MPI_INEIGHBOR_ALLTOALLW")
static void f_mpi_ineighbor_alltoallw_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallw)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoallw_f08ts, "mpi", "_ineighbor_alltoallw_f08ts_")
OPEN_MPI_NAME(mpi_ineighbor_alltoallw, "mpi", "_ineighbor_alltoallw_f08_")
static void f_mpi_ineighbor_alltoallw_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ineighbor_alltoallw_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ineighbor_alltoallw_c_f08ts, "mpi", "_ineighbor_alltoallw_c_f08ts_")
MPICH_NAME(mpi_ineighbor_alltoallw_c_f08ts, "mpi", "_ineighbor_alltoallw_f08ts_large_")
static void f_mpi_neighbor_alltoallw_init(void *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, void *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_buffer(sendbuf) == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallw_init)(c_buffer(sendbuf), sendcounts, sdispls, c_sendtypes, c_buffer(recvbuf), recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_neighbor_alltoallw_init, "mpi_neighbor_alltoallw_init", "MPI_NEIGHBOR_ALLTOALLW_INIT")
static void f_mpi_neighbor_alltoallw_init_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallw_init)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoallw_init_f08ts, "mpi", "_neighbor_alltoallw_init_f08ts_")
OPEN_MPI_NAME(mpi_neighbor_alltoallw_init, "mpi", "_neighbor_alltoallw_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_neighbor_alltoallw_init, "mpix_neighbor_alltoallw_init", "MPIX_NEIGHBOR_ALLTOALLW_INIT")
F08_NAME(mpi_neighbor_alltoallw_init, "mpix", "_neighbor_alltoallw_init_f08_")
#endif
static void f_mpi_neighbor_alltoallw_init_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcounts, MPI_Aint *sdispls, MPI_Fint *sendtypes, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Aint *rdispls, MPI_Fint *recvtypes, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); HANDLES_TO_C(Type, MPI_Datatype, sendtypes, c_sendbuf == MPI_IN_PLACE ? 0 : count_of_partners(TO_C(Comm, *comm), 1, 1)); void *c_recvbuf = stage(recvbuf, 1, &staged); HANDLES_TO_C(Type, MPI_Datatype, recvtypes, count_of_partners(TO_C(Comm, *comm), 1, 0)); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Neighbor_alltoallw_init_c)(c_sendbuf, sendcounts, sdispls, c_sendtypes, c_recvbuf, recvcounts, rdispls, c_recvtypes, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); RELEASE_HANDLES(sendtypes); RELEASE_HANDLES(recvtypes); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_neighbor_alltoallw_init_c_f08ts, "mpi", "_neighbor_alltoallw_init_c_f08ts_")
MPICH_NAME(mpi_neighbor_alltoallw_init_c_f08ts, "mpi", "_neighbor_alltoallw_init_f08ts_large_")
static void f_mpi_reduce(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Reduce)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm)); }
SPELLINGS(mpi_reduce, "mpi_reduce", "MPI_REDUCE")
static void f_mpi_reduce_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_f08ts, "mpi", "_reduce_f08ts_")
OPEN_MPI_NAME(mpi_reduce, "mpi", "_reduce_f08_")
static void f_mpi_reduce_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_c_f08ts, "mpi", "_reduce_c_f08ts_")
MPICH_NAME(mpi_reduce_c_f08ts, "mpi", "_reduce_f08ts_large_")
static void f_mpi_ireduce(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ireduce, "mpi_ireduce", "MPI_IREDUCE")
static void f_mpi_ireduce_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_f08ts, "mpi", "_ireduce_f08ts_")
OPEN_MPI_NAME(mpi_ireduce, "mpi", "_ireduce_f08_")
static void f_mpi_ireduce_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_c_f08ts, "mpi", "_ireduce_c_f08ts_")
MPICH_NAME(mpi_ireduce_c_f08ts, "mpi", "_ireduce_f08ts_large_")
static void f_mpi_reduce_init(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_init)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_reduce_init, "mpi_reduce_init", "MPI_REDUCE_INIT")
static void f_mpi_reduce_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_init)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_init_f08ts, "mpi", "_reduce_init_f08ts_")
OPEN_MPI_NAME(mpi_reduce_init, "mpi", "_reduce_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_reduce_init, "mpix_reduce_init", "MPIX_REDUCE_INIT")
F08_NAME(mpi_reduce_init, "mpix", "_reduce_init_f08_")
#endif
static void f_mpi_reduce_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_init_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), *root, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_init_c_f08ts, "mpi", "_reduce_init_c_f08ts_")
MPICH_NAME(mpi_reduce_init_c_f08ts, "mpi", "_reduce_init_f08ts_large_")
static void f_mpi_allreduce(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Allreduce)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); }
SPELLINGS(mpi_allreduce, "mpi_allreduce", "MPI_ALLREDUCE")
static void f_mpi_allreduce_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allreduce)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allreduce_f08ts, "mpi", "_allreduce_f08ts_")
OPEN_MPI_NAME(mpi_allreduce, "mpi", "_allreduce_f08_")
static void f_mpi_allreduce_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Allreduce_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_allreduce_c_f08ts, "mpi", "_allreduce_c_f08ts_")
MPICH_NAME(mpi_allreduce_c_f08ts, "mpi", "_allreduce_f08ts_large_")
static void f_mpi_iallreduce(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallreduce)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iallreduce, "mpi_iallreduce", "MPI_IALLREDUCE")
static void f_mpi_iallreduce_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallreduce)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallreduce_f08ts, "mpi", "_iallreduce_f08ts_")
OPEN_MPI_NAME(mpi_iallreduce, "mpi", "_iallreduce_f08_")
static void f_mpi_iallreduce_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iallreduce_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iallreduce_c_f08ts, "mpi", "_iallreduce_c_f08ts_")
MPICH_NAME(mpi_iallreduce_c_f08ts, "mpi", "_iallreduce_f08ts_large_")
static void f_mpi_allreduce_init(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allreduce_init)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_allreduce_init, "mpi_allreduce_init", "MPI_ALLREDUCE_INIT")
static void f_mpi_allreduce_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allreduce_init)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allreduce_init_f08ts, "mpi", "_allreduce_init_f08ts_")
OPEN_MPI_NAME(mpi_allreduce_init, "mpi", "_allreduce_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_allreduce_init, "mpix_allreduce_init", "MPIX_ALLREDUCE_INIT")
F08_NAME(mpi_allreduce_init, "mpix", "_allreduce_init_f08_")
#endif
static void f_mpi_allreduce_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Allreduce_init_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_allreduce_init_c_f08ts, "mpi", "_allreduce_init_c_f08ts_")
MPICH_NAME(mpi_allreduce_init_c_f08ts, "mpi", "_allreduce_init_f08ts_large_")
static void f_mpi_reduce_scatter_block(void *sendbuf, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Reduce_scatter_block)(c_buffer(sendbuf), c_buffer(recvbuf), *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); }
SPELLINGS(mpi_reduce_scatter_block, "mpi_reduce_scatter_block", "MPI_REDUCE_SCATTER_BLOCK")
static void f_mpi_reduce_scatter_block_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce_scatter_block)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_scatter_block_f08ts, "mpi", "_reduce_scatter_block_f08ts_")
OPEN_MPI_NAME(mpi_reduce_scatter_block, "mpi", "_reduce_scatter_block_f08_")
static void f_mpi_reduce_scatter_block_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce_scatter_block_c)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_scatter_block_c_f08ts, "mpi", "_reduce_scatter_block_c_f08ts_")
MPICH_NAME(mpi_reduce_scatter_block_c_f08ts, "mpi", "_reduce_scatter_block_f08ts_large_")
static void f_mpi_ireduce_scatter_block(void *sendbuf, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter_block)(c_buffer(sendbuf), c_buffer(recvbuf), *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ireduce_scatter_block, "mpi_ireduce_scatter_block", "MPI_IREDUCE_SCATTER_BLOCK")
static void f_mpi_ireduce_scatter_block_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter_block)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_scatter_block_f08ts, "mpi", "_ireduce_scatter_block_f08ts_")
OPEN_MPI_NAME(mpi_ireduce_scatter_block, "mpi", "_ireduce_scatter_block_f08_")
static void f_mpi_ireduce_scatter_block_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter_block_c)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_scatter_block_c_f08ts, "mpi", "_ireduce_scatter_block_c_f08ts_")
MPICH_NAME(mpi_ireduce_scatter_block_c_f08ts, "mpi", "_ireduce_scatter_block_f08ts_large_")
static void f_mpi_reduce_scatter_block_init(void *sendbuf, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_block_init)(c_buffer(sendbuf), c_buffer(recvbuf), *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_reduce_scatter_block_init, "mpi_reduce_scatter_block_init", "MPI_REDUCE_SCATTER_BLOCK_INIT")
static void f_mpi_reduce_scatter_block_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_block_init)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_scatter_block_init_f08ts, "mpi", "_reduce_scatter_block_init_f08ts_")
OPEN_MPI_NAME(mpi_reduce_scatter_block_init, "mpi", "_reduce_scatter_block_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_reduce_scatter_block_init, "mpix_reduce_scatter_block_init", "MPIX_REDUCE_SCATTER_BLOCK_INIT")
F08_NAME(mpi_reduce_scatter_block_init, "mpix", "_reduce_scatter_block_init_f08_")
#endif
static void f_mpi_reduce_scatter_block_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_block_init_c)(c_sendbuf, c_recvbuf, *recvcount, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_scatter_block_init_c_f08ts, "mpi", "_reduce_scatter_block_init_c_f08ts_")
MPICH_NAME(mpi_reduce_scatter_block_init_c_f08ts, "mpi", "_reduce_scatter_block_init_f08ts_large_")
static void f_mpi_reduce_scatter(void *sendbuf, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Reduce_scatter)(c_buffer(sendbuf), c_buffer(recvbuf), recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); }
SPELLINGS(mpi_reduce_scatter, "mpi_reduce_scatter", "MPI_REDUCE_SCATTER")
static void f_mpi_reduce_scatter_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce_scatter)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_scatter_f08ts, "mpi", "_reduce_scatter_f08ts_")
OPEN_MPI_NAME(mpi_reduce_scatter, "mpi", "_reduce_scatter_f08_")
static void f_mpi_reduce_scatter_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Reduce_scatter_c)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_reduce_scatter_c_f08ts, "mpi", "_reduce_scatter_c_f08ts_")
MPICH_NAME(mpi_reduce_scatter_c_f08ts, "mpi", "_reduce_scatter_f08ts_large_")
static void f_mpi_ireduce_scatter(void *sendbuf, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter)(c_buffer(sendbuf), c_buffer(recvbuf), recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ireduce_scatter, "mpi_ireduce_scatter", "MPI_IREDUCE_SCATTER")
static void f_mpi_ireduce_scatter_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_scatter_f08ts, "mpi", "_ireduce_scatter_f08ts_")
OPEN_MPI_NAME(mpi_ireduce_scatter, "mpi", "_ireduce_scatter_f08_")
static void f_mpi_ireduce_scatter_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ireduce_scatter_c)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_ireduce_scatter_c_f08ts, "mpi", "_ireduce_scatter_c_f08ts_")
MPICH_NAME(mpi_ireduce_scatter_c_f08ts, "mpi", "_ireduce_scatter_f08ts_large_")
static void f_mpi_reduce_scatter_init(void *sendbuf, void *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_init)(c_buffer(sendbuf), c_buffer(recvbuf), recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_reduce_scatter_init, "mpi_reduce_scatter_init", "MPI_REDUCE_SCATTER_INIT")
static void f_mpi_reduce_scatter_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_init)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_scatter_init_f08ts, "mpi", "_reduce_scatter_init_f08ts_")
OPEN_MPI_NAME(mpi_reduce_scatter_init, "mpi", "_reduce_scatter_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_reduce_scatter_init, "mpix_reduce_scatter_init", "MPIX_REDUCE_SCATTER_INIT")
F08_NAME(mpi_reduce_scatter_init, "mpix", "_reduce_scatter_init_f08_")
#endif
static void f_mpi_reduce_scatter_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *recvcounts, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Reduce_scatter_init_c)(c_sendbuf, c_recvbuf, recvcounts, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_reduce_scatter_init_c_f08ts, "mpi", "_reduce_scatter_init_c_f08ts_")
MPICH_NAME(mpi_reduce_scatter_init_c_f08ts, "mpi", "_reduce_scatter_init_f08ts_large_")
static void f_mpi_scan(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Scan)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); }
SPELLINGS(mpi_scan, "mpi_scan", "MPI_SCAN")
static void f_mpi_scan_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scan)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scan_f08ts, "mpi", "_scan_f08ts_")
OPEN_MPI_NAME(mpi_scan, "mpi", "_scan_f08_")
static void f_mpi_scan_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Scan_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_scan_c_f08ts, "mpi", "_scan_c_f08ts_")
MPICH_NAME(mpi_scan_c_f08ts, "mpi", "_scan_f08ts_large_")
static void f_mpi_iscan(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscan)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iscan, "mpi_iscan", "MPI_ISCAN")
static void f_mpi_iscan_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscan)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscan_f08ts, "mpi", "_iscan_f08ts_")
OPEN_MPI_NAME(mpi_iscan, "mpi", "_iscan_f08_")
static void f_mpi_iscan_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iscan_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iscan_c_f08ts, "mpi", "_iscan_c_f08ts_")
MPICH_NAME(mpi_iscan_c_f08ts, "mpi", "_iscan_f08ts_large_")
static void f_mpi_scan_init(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scan_init)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_scan_init, "mpi_scan_init", "MPI_SCAN_INIT")
static void f_mpi_scan_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scan_init)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scan_init_f08ts, "mpi", "_scan_init_f08ts_")
OPEN_MPI_NAME(mpi_scan_init, "mpi", "_scan_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_scan_init, "mpix_scan_init", "MPIX_SCAN_INIT")
F08_NAME(mpi_scan_init, "mpix", "_scan_init_f08_")
#endif
static void f_mpi_scan_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Scan_init_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_scan_init_c_f08ts, "mpi", "_scan_init_c_f08ts_")
MPICH_NAME(mpi_scan_init_c_f08ts, "mpi", "_scan_init_f08ts_large_")
static void f_mpi_exscan(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Exscan)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); }
SPELLINGS(mpi_exscan, "mpi_exscan", "MPI_EXSCAN")
static void f_mpi_exscan_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Exscan)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_exscan_f08ts, "mpi", "_exscan_f08ts_")
OPEN_MPI_NAME(mpi_exscan, "mpi", "_exscan_f08_")
static void f_mpi_exscan_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); *ierror = CALL(MPI_Exscan_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm)); unstage(staged); }
F08_NAME(mpi_exscan_c_f08ts, "mpi", "_exscan_c_f08ts_")
MPICH_NAME(mpi_exscan_c_f08ts, "mpi", "_exscan_f08ts_large_")
static void f_mpi_iexscan(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iexscan)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_iexscan, "mpi_iexscan", "MPI_IEXSCAN")
static void f_mpi_iexscan_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iexscan)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iexscan_f08ts, "mpi", "_iexscan_f08ts_")
OPEN_MPI_NAME(mpi_iexscan, "mpi", "_iexscan_f08_")
static void f_mpi_iexscan_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Iexscan_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 0); }
F08_NAME(mpi_iexscan_c_f08ts, "mpi", "_iexscan_c_f08ts_")
MPICH_NAME(mpi_iexscan_c_f08ts, "mpi", "_iexscan_f08ts_large_")
static void f_mpi_exscan_init(void *sendbuf, void *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Exscan_init)(c_buffer(sendbuf), c_buffer(recvbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_exscan_init, "mpi_exscan_init", "MPI_EXSCAN_INIT")
static void f_mpi_exscan_init_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Exscan_init)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_exscan_init_f08ts, "mpi", "_exscan_init_f08ts_")
OPEN_MPI_NAME(mpi_exscan_init, "mpi", "_exscan_init_f08_")
#ifdef STRIDE_ABI_OPENMPI
SPELLINGS(mpi_exscan_init, "mpix_exscan_init", "MPIX_EXSCAN_INIT")
F08_NAME(mpi_exscan_init, "mpix", "_exscan_init_f08_")
#endif
static void f_mpi_exscan_init_c_f08ts(const Descriptor *sendbuf, const Descriptor *recvbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_sendbuf = stage(sendbuf, 0, &staged); void *c_recvbuf = stage(recvbuf, 1, &staged); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Exscan_init_c)(c_sendbuf, c_recvbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op), TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); unstage_later(staged, *ierror, *request, 1); }
F08_NAME(mpi_exscan_init_c_f08ts, "mpi", "_exscan_init_c_f08ts_")
MPICH_NAME(mpi_exscan_init_c_f08ts, "mpi", "_exscan_init_f08ts_large_")
static void f_mpi_dims_create(MPI_Fint *nnodes, MPI_Fint *ndims, MPI_Fint *dims, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Dims_create)(*nnodes, *ndims, dims); }
SPELLINGS(mpi_dims_create, "mpi_dims_create", "MPI_DIMS_CREATE")
F08_NAME(mpi_dims_create, "mpi", "_dims_create_f08_")
static void f_mpi_cart_create(MPI_Fint *comm_old, MPI_Fint *ndims, MPI_Fint *dims, MPI_Fint *periods, MPI_Fint *reorder, MPI_Fint *comm_cart, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_cart_handle = TO_C(Comm, *comm_cart); *ierror = CALL(MPI_Cart_create)(TO_C(Comm, *comm_old), *ndims, dims, periods, *reorder, &comm_cart_handle); *comm_cart = TO_FORTRAN(Comm, comm_cart_handle); }
SPELLINGS(mpi_cart_create, "mpi_cart_create", "MPI_CART_CREATE")
F08_NAME(mpi_cart_create, "mpi", "_cart_create_f08_")
static void f_mpi_cart_map(MPI_Fint *comm, MPI_Fint *ndims, MPI_Fint *dims, MPI_Fint *periods, MPI_Fint *newrank, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cart_map)(TO_C(Comm, *comm), *ndims, dims, periods, newrank); }
SPELLINGS(mpi_cart_map, "mpi_cart_map", "MPI_CART_MAP")
F08_NAME(mpi_cart_map, "mpi", "_cart_map_f08_")
static void f_mpi_cartdim_get(MPI_Fint *comm, MPI_Fint *ndims, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cartdim_get)(TO_C(Comm, *comm), ndims); }
SPELLINGS(mpi_cartdim_get, "mpi_cartdim_get", "MPI_CARTDIM_GET")
F08_NAME(mpi_cartdim_get, "mpi", "_cartdim_get_f08_")
static void f_mpi_cart_get(MPI_Fint *comm, MPI_Fint *maxdims, MPI_Fint *dims, MPI_Fint *periods, MPI_Fint *coords, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cart_get)(TO_C(Comm, *comm), *maxdims, dims, periods, coords); }
SPELLINGS(mpi_cart_get, "mpi_cart_get", "MPI_CART_GET")
F08_NAME(mpi_cart_get, "mpi", "_cart_get_f08_")
static void f_mpi_cart_rank(MPI_Fint *comm, MPI_Fint *coords, MPI_Fint *rank, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cart_rank)(TO_C(Comm, *comm), coords, rank); }
SPELLINGS(mpi_cart_rank, "mpi_cart_rank", "MPI_CART_RANK")
F08_NAME(mpi_cart_rank, "mpi", "_cart_rank_f08_")
static void f_mpi_cart_coords(MPI_Fint *comm, MPI_Fint *rank, MPI_Fint *maxdims, MPI_Fint *coords, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cart_coords)(TO_C(Comm, *comm), *rank, *maxdims, coords); }
SPELLINGS(mpi_cart_coords, "mpi_cart_coords", "MPI_CART_COORDS")
F08_NAME(mpi_cart_coords, "mpi", "_cart_coords_f08_")
static void f_mpi_cart_shift(MPI_Fint *comm, MPI_Fint *direction, MPI_Fint *disp, MPI_Fint *rank_source, MPI_Fint *rank_dest, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Cart_shift)(TO_C(Comm, *comm), *direction, *disp, rank_source, rank_dest); }
SPELLINGS(mpi_cart_shift, "mpi_cart_shift", "MPI_CART_SHIFT")
F08_NAME(mpi_cart_shift, "mpi", "_cart_shift_f08_")
static void f_mpi_cart_sub(MPI_Fint *comm, MPI_Fint *remain_dims, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Cart_sub)(TO_C(Comm, *comm), remain_dims, &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_cart_sub, "mpi_cart_sub", "MPI_CART_SUB")
F08_NAME(mpi_cart_sub, "mpi", "_cart_sub_f08_")
static void f_mpi_comm_group(MPI_Fint *comm, MPI_Fint *group, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group group_handle = TO_C(Group, *group); *ierror = CALL(MPI_Comm_group)(TO_C(Comm, *comm), &group_handle); *group = TO_FORTRAN(Group, group_handle); }
SPELLINGS(mpi_comm_group, "mpi_comm_group", "MPI_COMM_GROUP")
F08_NAME(mpi_comm_group, "mpi", "_comm_group_f08_")
static void f_mpi_comm_compare(MPI_Fint *comm1, MPI_Fint *comm2, MPI_Fint *result, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_compare)(TO_C(Comm, *comm1), TO_C(Comm, *comm2), result); }
SPELLINGS(mpi_comm_compare, "mpi_comm_compare", "MPI_COMM_COMPARE")
F08_NAME(mpi_comm_compare, "mpi", "_comm_compare_f08_")
static void f_mpi_comm_dup(MPI_Fint *comm, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_dup)(TO_C(Comm, *comm), &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_dup, "mpi_comm_dup", "MPI_COMM_DUP")
F08_NAME(mpi_comm_dup, "mpi", "_comm_dup_f08_")
static void f_mpi_comm_dup_with_info(MPI_Fint *comm, MPI_Fint *info, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_dup_with_info)(TO_C(Comm, *comm), TO_C(Info, *info), &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_dup_with_info, "mpi_comm_dup_with_info", "MPI_COMM_DUP_WITH_INFO")
F08_NAME(mpi_comm_dup_with_info, "mpi", "_comm_dup_with_info_f08_")
static void f_mpi_comm_idup(MPI_Fint *comm, MPI_Fint *newcomm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Comm_idup)(TO_C(Comm, *comm), &newcomm_handle, &request_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_comm_idup, "mpi_comm_idup", "MPI_COMM_IDUP")
F08_NAME(mpi_comm_idup, "mpi", "_comm_idup_f08_")
static void f_mpi_comm_idup_with_info(MPI_Fint *comm, MPI_Fint *info, MPI_Fint *newcomm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Comm_idup_with_info)(TO_C(Comm, *comm), TO_C(Info, *info), &newcomm_handle, &request_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_comm_idup_with_info, "mpi_comm_idup_with_info", "MPI_COMM_IDUP_WITH_INFO")
F08_NAME(mpi_comm_idup_with_info, "mpi", "_comm_idup_with_info_f08_")
static void f_mpi_comm_create(MPI_Fint *comm, MPI_Fint *group, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_create)(TO_C(Comm, *comm), TO_C(Group, *group), &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_create, "mpi_comm_create", "MPI_COMM_CREATE")
F08_NAME(mpi_comm_create, "mpi", "_comm_create_f08_")
static void f_mpi_comm_create_group(MPI_Fint *comm, MPI_Fint *group, MPI_Fint *tag, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_create_group)(TO_C(Comm, *comm), TO_C(Group, *group), *tag, &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_create_group, "mpi_comm_create_group", "MPI_COMM_CREATE_GROUP")
F08_NAME(mpi_comm_create_group, "mpi", "_comm_create_group_f08_")
static void f_mpi_comm_create_from_group(MPI_Fint *group, char *stringtag, MPI_Fint *info, MPI_Fint *errhandler, MPI_Fint *newcomm, MPI_Fint *ierror, size_t stringtag_length) { OPTIONAL(ierror); char *c_stringtag = c_text(stringtag, stringtag_length, 0); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_create_from_group)(TO_C(Group, *group), c_stringtag, TO_C(Info, *info), TO_C(Errhandler, *errhandler), &newcomm_handle); free(c_stringtag); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_create_from_group, "mpi_comm_create_from_group", "MPI_COMM_CREATE_FROM_GROUP")
F08_NAME(mpi_comm_create_from_group, "mpi", "_comm_create_from_group_f08_")
static void f_mpi_comm_split(MPI_Fint *comm, MPI_Fint *color, MPI_Fint *key, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_split)(TO_C(Comm, *comm), *color, *key, &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_split, "mpi_comm_split", "MPI_COMM_SPLIT")
F08_NAME(mpi_comm_split, "mpi", "_comm_split_f08_")
static void f_mpi_comm_split_type(MPI_Fint *comm, MPI_Fint *split_type, MPI_Fint *key, MPI_Fint *info, MPI_Fint *newcomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_split_type)(TO_C(Comm, *comm), *split_type, *key, TO_C(Info, *info), &newcomm_handle); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_split_type, "mpi_comm_split_type", "MPI_COMM_SPLIT_TYPE")
F08_NAME(mpi_comm_split_type, "mpi", "_comm_split_type_f08_")
static void f_mpi_get_hw_resource_info(MPI_Fint *hw_info, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info hw_info_handle = TO_C(Info, *hw_info); *ierror = CALL(MPI_Get_hw_resource_info)(&hw_info_handle); *hw_info = TO_FORTRAN(Info, hw_info_handle); }
SPELLINGS(mpi_get_hw_resource_info, "mpi_get_hw_resource_info", "MPI_GET_HW_RESOURCE_INFO")
F08_NAME(mpi_get_hw_resource_info, "mpi", "_get_hw_resource_info_f08_")
static void f_mpi_comm_free(MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_handle = TO_C(Comm, *comm); *ierror = CALL(MPI_Comm_free)(&comm_handle); *comm = TO_FORTRAN(Comm, comm_handle); }
SPELLINGS(mpi_comm_free, "mpi_comm_free", "MPI_COMM_FREE")
F08_NAME(mpi_comm_free, "mpi", "_comm_free_f08_")
static void f_mpi_comm_set_info(MPI_Fint *comm, MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_set_info)(TO_C(Comm, *comm), TO_C(Info, *info)); }
SPELLINGS(mpi_comm_set_info, "mpi_comm_set_info", "MPI_COMM_SET_INFO")
F08_NAME(mpi_comm_set_info, "mpi", "_comm_set_info_f08_")
static void f_mpi_comm_get_info(MPI_Fint *comm, MPI_Fint *info_used, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_used_handle = TO_C(Info, *info_used); *ierror = CALL(MPI_Comm_get_info)(TO_C(Comm, *comm), &info_used_handle); *info_used = TO_FORTRAN(Info, info_used_handle); }
SPELLINGS(mpi_comm_get_info, "mpi_comm_get_info", "MPI_COMM_GET_INFO")
F08_NAME(mpi_comm_get_info, "mpi", "_comm_get_info_f08_")
static void f_mpi_comm_set_name(MPI_Fint *comm, char *comm_name, MPI_Fint *ierror, size_t comm_name_length) { OPTIONAL(ierror); char *c_comm_name = c_text(comm_name, comm_name_length, 0); *ierror = CALL(MPI_Comm_set_name)(TO_C(Comm, *comm), c_comm_name); free(c_comm_name); }
SPELLINGS(mpi_comm_set_name, "mpi_comm_set_name", "MPI_COMM_SET_NAME")
F08_NAME(mpi_comm_set_name, "mpi", "_comm_set_name_f08_")
static void f_mpi_comm_get_name(MPI_Fint *comm, char *comm_name, MPI_Fint *resultlen, MPI_Fint *ierror, size_t comm_name_length) { OPTIONAL(ierror); char c_comm_name[LONGEST_TEXT]; *c_comm_name = 0; *ierror = CALL(MPI_Comm_get_name)(TO_C(Comm, *comm), c_comm_name, resultlen); to_fortran_text(comm_name, comm_name_length, c_comm_name); }
SPELLINGS(mpi_comm_get_name, "mpi_comm_get_name", "MPI_COMM_GET_NAME")
F08_NAME(mpi_comm_get_name, "mpi", "_comm_get_name_f08_")
F08_NAME(mpi_comm_spawn, "mpi", "_comm_spawn_f08_")
F08_NAME(mpi_comm_spawn_multiple, "mpi", "_comm_spawn_multiple_f08_")
static void f_mpi_comm_get_parent(MPI_Fint *parent, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm parent_handle = TO_C(Comm, *parent); *ierror = CALL(MPI_Comm_get_parent)(&parent_handle); *parent = TO_FORTRAN(Comm, parent_handle); }
SPELLINGS(mpi_comm_get_parent, "mpi_comm_get_parent", "MPI_COMM_GET_PARENT")
F08_NAME(mpi_comm_get_parent, "mpi", "_comm_get_parent_f08_")
static void f_mpi_open_port(MPI_Fint *info, char *port_name, MPI_Fint *ierror, size_t port_name_length) { OPTIONAL(ierror); char c_port_name[LONGEST_TEXT]; *c_port_name = 0; *ierror = CALL(MPI_Open_port)(TO_C(Info, *info), c_port_name); to_fortran_text(port_name, port_name_length, c_port_name); }
SPELLINGS(mpi_open_port, "mpi_open_port", "MPI_OPEN_PORT")
F08_NAME(mpi_open_port, "mpi", "_open_port_f08_")
static void f_mpi_close_port(char *port_name, MPI_Fint *ierror, size_t port_name_length) { OPTIONAL(ierror); char *c_port_name = c_text(port_name, port_name_length, 0); *ierror = CALL(MPI_Close_port)(c_port_name); free(c_port_name); }
SPELLINGS(mpi_close_port, "mpi_close_port", "MPI_CLOSE_PORT")
F08_NAME(mpi_close_port, "mpi", "_close_port_f08_")
static void f_mpi_comm_accept(char *port_name, MPI_Fint *info, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *newcomm, MPI_Fint *ierror, size_t port_name_length) { OPTIONAL(ierror); char *c_port_name = c_text(port_name, port_name_length, 0); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_accept)(c_port_name, TO_C(Info, *info), *root, TO_C(Comm, *comm), &newcomm_handle); free(c_port_name); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_accept, "mpi_comm_accept", "MPI_COMM_ACCEPT")
F08_NAME(mpi_comm_accept, "mpi", "_comm_accept_f08_")
static void f_mpi_comm_connect(char *port_name, MPI_Fint *info, MPI_Fint *root, MPI_Fint *comm, MPI_Fint *newcomm, MPI_Fint *ierror, size_t port_name_length) { OPTIONAL(ierror); char *c_port_name = c_text(port_name, port_name_length, 0); MPI_Comm newcomm_handle = TO_C(Comm, *newcomm); *ierror = CALL(MPI_Comm_connect)(c_port_name, TO_C(Info, *info), *root, TO_C(Comm, *comm), &newcomm_handle); free(c_port_name); *newcomm = TO_FORTRAN(Comm, newcomm_handle); }
SPELLINGS(mpi_comm_connect, "mpi_comm_connect", "MPI_COMM_CONNECT")
F08_NAME(mpi_comm_connect, "mpi", "_comm_connect_f08_")
static void f_mpi_publish_name(char *service_name, MPI_Fint *info, char *port_name, MPI_Fint *ierror, size_t service_name_length, size_t port_name_length) { OPTIONAL(ierror); char *c_service_name = c_text(service_name, service_name_length, 0); char *c_port_name = c_text(port_name, port_name_length, 0); *ierror = CALL(MPI_Publish_name)(c_service_name, TO_C(Info, *info), c_port_name); free(c_service_name); free(c_port_name); }
SPELLINGS(mpi_publish_name, "mpi_publish_name", "MPI_PUBLISH_NAME")
F08_NAME(mpi_publish_name, "mpi", "_publish_name_f08_")
static void f_mpi_unpublish_name(char *service_name, MPI_Fint *info, char *port_name, MPI_Fint *ierror, size_t service_name_length, size_t port_name_length) { OPTIONAL(ierror); char *c_service_name = c_text(service_name, service_name_length, 0); char *c_port_name = c_text(port_name, port_name_length, 0); *ierror = CALL(MPI_Unpublish_name)(c_service_name, TO_C(Info, *info), c_port_name); free(c_service_name); free(c_port_name); }
SPELLINGS(mpi_unpublish_name, "mpi_unpublish_name", "MPI_UNPUBLISH_NAME")
F08_NAME(mpi_unpublish_name, "mpi", "_unpublish_name_f08_")
static void f_mpi_lookup_name(char *service_name, MPI_Fint *info, char *port_name, MPI_Fint *ierror, size_t service_name_length, size_t port_name_length) { OPTIONAL(ierror); char *c_service_name = c_text(service_name, service_name_length, 0); char c_port_name[LONGEST_TEXT]; *c_port_name = 0; *ierror = CALL(MPI_Lookup_name)(c_service_name, TO_C(Info, *info), c_port_name); free(c_service_name); to_fortran_text(port_name, port_name_length, c_port_name); }
SPELLINGS(mpi_lookup_name, "mpi_lookup_name", "MPI_LOOKUP_NAME")
F08_NAME(mpi_lookup_name, "mpi", "_lookup_name_f08_")
static void f_mpi_comm_join(MPI_Fint *fd, MPI_Fint *intercomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm intercomm_handle = TO_C(Comm, *intercomm); *ierror = CALL(MPI_Comm_join)(*fd, &intercomm_handle); *intercomm = TO_FORTRAN(Comm, intercomm_handle); }
SPELLINGS(mpi_comm_join, "mpi_comm_join", "MPI_COMM_JOIN")
F08_NAME(mpi_comm_join, "mpi", "_comm_join_f08_")
static void f_mpi_comm_disconnect(MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_handle = TO_C(Comm, *comm); *ierror = CALL(MPI_Comm_disconnect)(&comm_handle); *comm = TO_FORTRAN(Comm, comm_handle); }
SPELLINGS(mpi_comm_disconnect, "mpi_comm_disconnect", "MPI_COMM_DISCONNECT")
F08_NAME(mpi_comm_disconnect, "mpi", "_comm_disconnect_f08_")
static void f_mpi_topo_test(MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Topo_test)(TO_C(Comm, *comm), status); }
SPELLINGS(mpi_topo_test, "mpi_topo_test", "MPI_TOPO_TEST")
F08_NAME(mpi_topo_test, "mpi", "_topo_test_f08_")
static void f_mpi_graph_create(MPI_Fint *comm_old, MPI_Fint *nnodes, MPI_Fint *index, MPI_Fint *edges, MPI_Fint *reorder, MPI_Fint *comm_graph, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_graph_handle = TO_C(Comm, *comm_graph); *ierror = CALL(MPI_Graph_create)(TO_C(Comm, *comm_old), *nnodes, index, edges, *reorder, &comm_graph_handle); *comm_graph = TO_FORTRAN(Comm, comm_graph_handle); }
SPELLINGS(mpi_graph_create, "mpi_graph_create", "MPI_GRAPH_CREATE")
F08_NAME(mpi_graph_create, "mpi", "_graph_create_f08_")
static void f_mpi_graph_map(MPI_Fint *comm, MPI_Fint *nnodes, MPI_Fint *index, MPI_Fint *edges, MPI_Fint *newrank, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Graph_map)(TO_C(Comm, *comm), *nnodes, index, edges, newrank); }
SPELLINGS(mpi_graph_map, "mpi_graph_map", "MPI_GRAPH_MAP")
F08_NAME(mpi_graph_map, "mpi", "_graph_map_f08_")
static void f_mpi_graphdims_get(MPI_Fint *comm, MPI_Fint *nnodes, MPI_Fint *nedges, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Graphdims_get)(TO_C(Comm, *comm), nnodes, nedges); }
SPELLINGS(mpi_graphdims_get, "mpi_graphdims_get", "MPI_GRAPHDIMS_GET")
F08_NAME(mpi_graphdims_get, "mpi", "_graphdims_get_f08_")
static void f_mpi_graph_get(MPI_Fint *comm, MPI_Fint *maxindex, MPI_Fint *maxedges, MPI_Fint *index, MPI_Fint *edges, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Graph_get)(TO_C(Comm, *comm), *maxindex, *maxedges, index, edges); }
SPELLINGS(mpi_graph_get, "mpi_graph_get", "MPI_GRAPH_GET")
F08_NAME(mpi_graph_get, "mpi", "_graph_get_f08_")
static void f_mpi_graph_neighbors_count(MPI_Fint *comm, MPI_Fint *rank, MPI_Fint *nneighbors, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Graph_neighbors_count)(TO_C(Comm, *comm), *rank, nneighbors); }
SPELLINGS(mpi_graph_neighbors_count, "mpi_graph_neighbors_count", "MPI_GRAPH_NEIGHBORS_COUNT")
F08_NAME(mpi_graph_neighbors_count, "mpi", "_graph_neighbors_count_f08_")
static void f_mpi_graph_neighbors(MPI_Fint *comm, MPI_Fint *rank, MPI_Fint *maxneighbors, MPI_Fint *neighbors, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Graph_neighbors)(TO_C(Comm, *comm), *rank, *maxneighbors, neighbors); }
SPELLINGS(mpi_graph_neighbors, "mpi_graph_neighbors", "MPI_GRAPH_NEIGHBORS")
F08_NAME(mpi_graph_neighbors, "mpi", "_graph_neighbors_f08_")
static void f_mpi_dist_graph_create_adjacent(MPI_Fint *comm_old, MPI_Fint *indegree, MPI_Fint *sources, MPI_Fint *sourceweights, MPI_Fint *outdegree, MPI_Fint *destinations, MPI_Fint *destweights, MPI_Fint *info, MPI_Fint *reorder, MPI_Fint *comm_dist_graph, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_dist_graph_handle = TO_C(Comm, *comm_dist_graph); *ierror = CALL(MPI_Dist_graph_create_adjacent)(TO_C(Comm, *comm_old), *indegree, sources, c_weights(sourceweights), *outdegree, destinations, c_weights(destweights), TO_C(Info, *info), *reorder, &comm_dist_graph_handle); *comm_dist_graph = TO_FORTRAN(Comm, comm_dist_graph_handle); }
SPELLINGS(mpi_dist_graph_create_adjacent, "mpi_dist_graph_create_adjacent", "MPI_DIST_GRAPH_CREATE_ADJACENT")
F08_NAME(mpi_dist_graph_create_adjacent, "mpi", "_dist_graph_create_adjacent_f08_")
static void f_mpi_dist_graph_create(MPI_Fint *comm_old, MPI_Fint *n, MPI_Fint *sources, MPI_Fint *degrees, MPI_Fint *destinations, MPI_Fint *weights, MPI_Fint *info, MPI_Fint *reorder, MPI_Fint *comm_dist_graph, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm comm_dist_graph_handle = TO_C(Comm, *comm_dist_graph); *ierror = CALL(MPI_Dist_graph_create)(TO_C(Comm, *comm_old), *n, sources, degrees, destinations, c_weights(weights), TO_C(Info, *info), *reorder, &comm_dist_graph_handle); *comm_dist_graph = TO_FORTRAN(Comm, comm_dist_graph_handle); }
SPELLINGS(mpi_dist_graph_create, "mpi_dist_graph_create", "MPI_DIST_GRAPH_CREATE")
F08_NAME(mpi_dist_graph_create, "mpi", "_dist_graph_create_f08_")
static void f_mpi_dist_graph_neighbors_count(MPI_Fint *comm, MPI_Fint *indegree, MPI_Fint *outdegree, MPI_Fint *weighted, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Dist_graph_neighbors_count)(TO_C(Comm, *comm), indegree, outdegree, weighted); }
SPELLINGS(mpi_dist_graph_neighbors_count, "mpi_dist_graph_neighbors_count", "MPI_DIST_GRAPH_NEIGHBORS_COUNT")
F08_NAME(mpi_dist_graph_neighbors_count, "mpi", "_dist_graph_neighbors_count_f08_")
static void f_mpi_dist_graph_neighbors(MPI_Fint *comm, MPI_Fint *maxindegree, MPI_Fint *sources, MPI_Fint *sourceweights, MPI_Fint *maxoutdegree, MPI_Fint *destinations, MPI_Fint *destweights, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Dist_graph_neighbors)(TO_C(Comm, *comm), *maxindegree, sources, c_weights(sourceweights), *maxoutdegree, destinations, c_weights(destweights)); }
SPELLINGS(mpi_dist_graph_neighbors, "mpi_dist_graph_neighbors", "MPI_DIST_GRAPH_NEIGHBORS")
F08_NAME(mpi_dist_graph_neighbors, "mpi", "_dist_graph_neighbors_f08_")
static void f_mpi_group_size(MPI_Fint *group, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Group_size)(TO_C(Group, *group), size); }
SPELLINGS(mpi_group_size, "mpi_group_size", "MPI_GROUP_SIZE")
F08_NAME(mpi_group_size, "mpi", "_group_size_f08_")
static void f_mpi_group_rank(MPI_Fint *group, MPI_Fint *rank, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Group_rank)(TO_C(Group, *group), rank); }
SPELLINGS(mpi_group_rank, "mpi_group_rank", "MPI_GROUP_RANK")
F08_NAME(mpi_group_rank, "mpi", "_group_rank_f08_")
static void f_mpi_group_translate_ranks(MPI_Fint *group1, MPI_Fint *n, MPI_Fint *ranks1, MPI_Fint *group2, MPI_Fint *ranks2, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Group_translate_ranks)(TO_C(Group, *group1), *n, ranks1, TO_C(Group, *group2), ranks2); }
SPELLINGS(mpi_group_translate_ranks, "mpi_group_translate_ranks", "MPI_GROUP_TRANSLATE_RANKS")
F08_NAME(mpi_group_translate_ranks, "mpi", "_group_translate_ranks_f08_")
static void f_mpi_group_compare(MPI_Fint *group1, MPI_Fint *group2, MPI_Fint *result, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Group_compare)(TO_C(Group, *group1), TO_C(Group, *group2), result); }
SPELLINGS(mpi_group_compare, "mpi_group_compare", "MPI_GROUP_COMPARE")
F08_NAME(mpi_group_compare, "mpi", "_group_compare_f08_")
static void f_mpi_group_union(MPI_Fint *group1, MPI_Fint *group2, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_union)(TO_C(Group, *group1), TO_C(Group, *group2), &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_union, "mpi_group_union", "MPI_GROUP_UNION")
F08_NAME(mpi_group_union, "mpi", "_group_union_f08_")
static void f_mpi_group_intersection(MPI_Fint *group1, MPI_Fint *group2, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_intersection)(TO_C(Group, *group1), TO_C(Group, *group2), &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_intersection, "mpi_group_intersection", "MPI_GROUP_INTERSECTION")
F08_NAME(mpi_group_intersection, "mpi", "_group_intersection_f08_")
static void f_mpi_group_difference(MPI_Fint *group1, MPI_Fint *group2, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_difference)(TO_C(Group, *group1), TO_C(Group, *group2), &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_difference, "mpi_group_difference", "MPI_GROUP_DIFFERENCE")
F08_NAME(mpi_group_difference, "mpi", "_group_difference_f08_")
static void f_mpi_group_incl(MPI_Fint *group, MPI_Fint *n, MPI_Fint *ranks, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_incl)(TO_C(Group, *group), *n, ranks, &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_incl, "mpi_group_incl", "MPI_GROUP_INCL")
F08_NAME(mpi_group_incl, "mpi", "_group_incl_f08_")
static void f_mpi_group_excl(MPI_Fint *group, MPI_Fint *n, MPI_Fint *ranks, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_excl)(TO_C(Group, *group), *n, ranks, &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_excl, "mpi_group_excl", "MPI_GROUP_EXCL")
F08_NAME(mpi_group_excl, "mpi", "_group_excl_f08_")
static void f_mpi_group_range_incl(MPI_Fint *group, MPI_Fint *n, MPI_Fint *ranges, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_range_incl)(TO_C(Group, *group), *n, (int (*)[3])ranges, &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_range_incl, "mpi_group_range_incl", "MPI_GROUP_RANGE_INCL")
F08_NAME(mpi_group_range_incl, "mpi", "_group_range_incl_f08_")
static void f_mpi_group_range_excl(MPI_Fint *group, MPI_Fint *n, MPI_Fint *ranges, MPI_Fint *newgroup, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_range_excl)(TO_C(Group, *group), *n, (int (*)[3])ranges, &newgroup_handle); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_range_excl, "mpi_group_range_excl", "MPI_GROUP_RANGE_EXCL")
F08_NAME(mpi_group_range_excl, "mpi", "_group_range_excl_f08_")
static void f_mpi_group_free(MPI_Fint *group, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group group_handle = TO_C(Group, *group); *ierror = CALL(MPI_Group_free)(&group_handle); *group = TO_FORTRAN(Group, group_handle); }
SPELLINGS(mpi_group_free, "mpi_group_free", "MPI_GROUP_FREE")
F08_NAME(mpi_group_free, "mpi", "_group_free_f08_")
static void f_mpi_comm_test_inter(MPI_Fint *comm, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_test_inter)(TO_C(Comm, *comm), flag); }
SPELLINGS(mpi_comm_test_inter, "mpi_comm_test_inter", "MPI_COMM_TEST_INTER")
F08_NAME(mpi_comm_test_inter, "mpi", "_comm_test_inter_f08_")
static void f_mpi_comm_remote_size(MPI_Fint *comm, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_remote_size)(TO_C(Comm, *comm), size); }
SPELLINGS(mpi_comm_remote_size, "mpi_comm_remote_size", "MPI_COMM_REMOTE_SIZE")
F08_NAME(mpi_comm_remote_size, "mpi", "_comm_remote_size_f08_")
static void f_mpi_comm_remote_group(MPI_Fint *comm, MPI_Fint *group, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group group_handle = TO_C(Group, *group); *ierror = CALL(MPI_Comm_remote_group)(TO_C(Comm, *comm), &group_handle); *group = TO_FORTRAN(Group, group_handle); }
SPELLINGS(mpi_comm_remote_group, "mpi_comm_remote_group", "MPI_COMM_REMOTE_GROUP")
F08_NAME(mpi_comm_remote_group, "mpi", "_comm_remote_group_f08_")
static void f_mpi_intercomm_create(MPI_Fint *local_comm, MPI_Fint *local_leader, MPI_Fint *peer_comm, MPI_Fint *remote_leader, MPI_Fint *tag, MPI_Fint *newintercomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newintercomm_handle = TO_C(Comm, *newintercomm); *ierror = CALL(MPI_Intercomm_create)(TO_C(Comm, *local_comm), *local_leader, TO_C(Comm, *peer_comm), *remote_leader, *tag, &newintercomm_handle); *newintercomm = TO_FORTRAN(Comm, newintercomm_handle); }
SPELLINGS(mpi_intercomm_create, "mpi_intercomm_create", "MPI_INTERCOMM_CREATE")
F08_NAME(mpi_intercomm_create, "mpi", "_intercomm_create_f08_")
static void f_mpi_intercomm_create_from_groups(MPI_Fint *local_group, MPI_Fint *local_leader, MPI_Fint *remote_group, MPI_Fint *remote_leader, char *stringtag, MPI_Fint *info, MPI_Fint *errhandler, MPI_Fint *newintercomm, MPI_Fint *ierror, size_t stringtag_length) { OPTIONAL(ierror); char *c_stringtag = c_text(stringtag, stringtag_length, 0); MPI_Comm newintercomm_handle = TO_C(Comm, *newintercomm); *ierror = CALL(MPI_Intercomm_create_from_groups)(TO_C(Group, *local_group), *local_leader, TO_C(Group, *remote_group), *remote_leader, c_stringtag, TO_C(Info, *info), TO_C(Errhandler, *errhandler), &newintercomm_handle); free(c_stringtag); *newintercomm = TO_FORTRAN(Comm, newintercomm_handle); }
SPELLINGS(mpi_intercomm_create_from_groups, "mpi_intercomm_create_from_groups", "MPI_INTERCOMM_CREATE_FROM_GROUPS")
F08_NAME(mpi_intercomm_create_from_groups, "mpi", "_intercomm_create_from_groups_f08_")
static void f_mpi_intercomm_merge(MPI_Fint *intercomm, MPI_Fint *high, MPI_Fint *newintracomm, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm newintracomm_handle = TO_C(Comm, *newintracomm); *ierror = CALL(MPI_Intercomm_merge)(TO_C(Comm, *intercomm), *high, &newintracomm_handle); *newintracomm = TO_FORTRAN(Comm, newintracomm_handle); }
SPELLINGS(mpi_intercomm_merge, "mpi_intercomm_merge", "MPI_INTERCOMM_MERGE")
F08_NAME(mpi_intercomm_merge, "mpi", "_intercomm_merge_f08_")
static void f_mpi_session_init(MPI_Fint *info, MPI_Fint *errhandler, MPI_Fint *session, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Session session_handle = TO_C(Session, *session); *ierror = CALL(MPI_Session_init)(TO_C(Info, *info), TO_C(Errhandler, *errhandler), &session_handle); *session = TO_FORTRAN(Session, session_handle); }
SPELLINGS(mpi_session_init, "mpi_session_init", "MPI_SESSION_INIT")
F08_NAME(mpi_session_init, "mpi", "_session_init_f08_")
static void f_mpi_session_finalize(MPI_Fint *session, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Session session_handle = TO_C(Session, *session); *ierror = CALL(MPI_Session_finalize)(&session_handle); *session = TO_FORTRAN(Session, session_handle); }
SPELLINGS(mpi_session_finalize, "mpi_session_finalize", "MPI_SESSION_FINALIZE")
F08_NAME(mpi_session_finalize, "mpi", "_session_finalize_f08_")
static void f_mpi_session_get_info(MPI_Fint *session, MPI_Fint *info_used, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_used_handle = TO_C(Info, *info_used); *ierror = CALL(MPI_Session_get_info)(TO_C(Session, *session), &info_used_handle); *info_used = TO_FORTRAN(Info, info_used_handle); }
SPELLINGS(mpi_session_get_info, "mpi_session_get_info", "MPI_SESSION_GET_INFO")
F08_NAME(mpi_session_get_info, "mpi", "_session_get_info_f08_")
static void f_mpi_session_get_num_psets(MPI_Fint *session, MPI_Fint *info, MPI_Fint *npset_names, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_get_num_psets)(TO_C(Session, *session), TO_C(Info, *info), npset_names); }
SPELLINGS(mpi_session_get_num_psets, "mpi_session_get_num_psets", "MPI_SESSION_GET_NUM_PSETS")
F08_NAME(mpi_session_get_num_psets, "mpi", "_session_get_num_psets_f08_")
F08_NAME(mpi_session_get_nth_pset, "mpi", "_session_get_nth_pset_f08_")
static void f_mpi_session_get_pset_info(MPI_Fint *session, char *pset_name, MPI_Fint *info, MPI_Fint *ierror, size_t pset_name_length) { OPTIONAL(ierror); char *c_pset_name = c_text(pset_name, pset_name_length, 0); MPI_Info info_handle = TO_C(Info, *info); *ierror = CALL(MPI_Session_get_pset_info)(TO_C(Session, *session), c_pset_name, &info_handle); free(c_pset_name); *info = TO_FORTRAN(Info, info_handle); }
SPELLINGS(mpi_session_get_pset_info, "mpi_session_get_pset_info", "MPI_SESSION_GET_PSET_INFO")
F08_NAME(mpi_session_get_pset_info, "mpi", "_session_get_pset_info_f08_")
static void f_mpi_group_from_session_pset(MPI_Fint *session, char *pset_name, MPI_Fint *newgroup, MPI_Fint *ierror, size_t pset_name_length) { OPTIONAL(ierror); char *c_pset_name = c_text(pset_name, pset_name_length, 0); MPI_Group newgroup_handle = TO_C(Group, *newgroup); *ierror = CALL(MPI_Group_from_session_pset)(TO_C(Session, *session), c_pset_name, &newgroup_handle); free(c_pset_name); *newgroup = TO_FORTRAN(Group, newgroup_handle); }
SPELLINGS(mpi_group_from_session_pset, "mpi_group_from_session_pset", "MPI_GROUP_FROM_SESSION_PSET")
F08_NAME(mpi_group_from_session_pset, "mpi", "_group_from_session_pset_f08_")
static void f_mpix_comm_split_strided(MPI_Fint *parent, MPI_Fint *start, MPI_Fint *stride, MPI_Fint *size, MPI_Fint *team, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm team_handle = TO_C(Comm, *team); *ierror = CALL(MPIX_Comm_split_strided)(TO_C(Comm, *parent), *start, *stride, *size, &team_handle); *team = TO_FORTRAN(Comm, team_handle); }
SPELLINGS(mpix_comm_split_strided, "mpix_comm_split_strided", "MPIX_COMM_SPLIT_STRIDED")
F08_NAME(mpix_comm_split_strided, "mpix", "_comm_split_strided_f08_")
static void f_mpix_comm_split_2d(MPI_Fint *parent, MPI_Fint *rows, MPI_Fint *columns, MPI_Fint *row_team, MPI_Fint *column_team, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Comm row_team_handle = TO_C(Comm, *row_team); MPI_Comm column_team_handle = TO_C(Comm, *column_team); *ierror = CALL(MPIX_Comm_split_2d)(TO_C(Comm, *parent), *rows, *columns, &row_team_handle, &column_team_handle); *row_team = TO_FORTRAN(Comm, row_team_handle); *column_team = TO_FORTRAN(Comm, column_team_handle); }
SPELLINGS(mpix_comm_split_2d, "mpix_comm_split_2d", "MPIX_COMM_SPLIT_2D")
F08_NAME(mpix_comm_split_2d, "mpix", "_comm_split_2d_f08_")
static void f_mpi_type_commit(MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype datatype_handle = TO_C(Type, *datatype); *ierror = CALL(MPI_Type_commit)(&datatype_handle); *datatype = TO_FORTRAN(Type, datatype_handle); }
SPELLINGS(mpi_type_commit, "mpi_type_commit", "MPI_TYPE_COMMIT")
F08_NAME(mpi_type_commit, "mpi", "_type_commit_f08_")
static void f_mpi_type_free(MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype datatype_handle = TO_C(Type, *datatype); *ierror = CALL(MPI_Type_free)(&datatype_handle); *datatype = TO_FORTRAN(Type, datatype_handle); }
SPELLINGS(mpi_type_free, "mpi_type_free", "MPI_TYPE_FREE")
F08_NAME(mpi_type_free, "mpi", "_type_free_f08_")
static void f_mpi_type_dup(MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_dup)(TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_dup, "mpi_type_dup", "MPI_TYPE_DUP")
F08_NAME(mpi_type_dup, "mpi", "_type_dup_f08_")
static void f_mpi_type_contiguous(MPI_Fint *count, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_contiguous)(*count, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_contiguous, "mpi_type_contiguous", "MPI_TYPE_CONTIGUOUS")
F08_NAME(mpi_type_contiguous, "mpi", "_type_contiguous_f08_")
static void f_mpi_type_contiguous_c_f08(MPI_Count *count, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_contiguous_c)(*count, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_contiguous_c_f08, "mpi", "_type_contiguous_c_f08_")
MPICH_NAME(mpi_type_contiguous_c_f08, "mpi", "_type_contiguous_f08_large_")
static void f_mpi_type_vector(MPI_Fint *count, MPI_Fint *blocklength, MPI_Fint *stride, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_vector)(*count, *blocklength, *stride, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_vector, "mpi_type_vector", "MPI_TYPE_VECTOR")
F08_NAME(mpi_type_vector, "mpi", "_type_vector_f08_")
static void f_mpi_type_vector_c_f08(MPI_Count *count, MPI_Count *blocklength, MPI_Count *stride, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_vector_c)(*count, *blocklength, *stride, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_vector_c_f08, "mpi", "_type_vector_c_f08_")
MPICH_NAME(mpi_type_vector_c_f08, "mpi", "_type_vector_f08_large_")
static void f_mpi_type_create_hvector(MPI_Fint *count, MPI_Fint *blocklength, MPI_Aint *stride, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hvector)(*count, *blocklength, *stride, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_hvector, "mpi_type_create_hvector", "MPI_TYPE_CREATE_HVECTOR")
F08_NAME(mpi_type_create_hvector, "mpi", "_type_create_hvector_f08_")
static void f_mpi_type_create_hvector_c_f08(MPI_Count *count, MPI_Count *blocklength, MPI_Count *stride, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hvector_c)(*count, *blocklength, *stride, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_hvector_c_f08, "mpi", "_type_create_hvector_c_f08_")
MPICH_NAME(mpi_type_create_hvector_c_f08, "mpi", "_type_create_hvector_f08_large_")
static void f_mpi_type_indexed(MPI_Fint *count, MPI_Fint *array_of_blocklengths, MPI_Fint *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_indexed)(*count, array_of_blocklengths, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_indexed, "mpi_type_indexed", "MPI_TYPE_INDEXED")
F08_NAME(mpi_type_indexed, "mpi", "_type_indexed_f08_")
static void f_mpi_type_indexed_c_f08(MPI_Count *count, MPI_Count *array_of_blocklengths, MPI_Count *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_indexed_c)(*count, array_of_blocklengths, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_indexed_c_f08, "mpi", "_type_indexed_c_f08_")
MPICH_NAME(mpi_type_indexed_c_f08, "mpi", "_type_indexed_f08_large_")
static void f_mpi_type_create_hindexed(MPI_Fint *count, MPI_Fint *array_of_blocklengths, MPI_Aint *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hindexed)(*count, array_of_blocklengths, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_hindexed, "mpi_type_create_hindexed", "MPI_TYPE_CREATE_HINDEXED")
F08_NAME(mpi_type_create_hindexed, "mpi", "_type_create_hindexed_f08_")
static void f_mpi_type_create_hindexed_c_f08(MPI_Count *count, MPI_Count *array_of_blocklengths, MPI_Count *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hindexed_c)(*count, array_of_blocklengths, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_hindexed_c_f08, "mpi", "_type_create_hindexed_c_f08_")
MPICH_NAME(mpi_type_create_hindexed_c_f08, "mpi", "_type_create_hindexed_f08_large_")
static void f_mpi_type_create_indexed_block(MPI_Fint *count, MPI_Fint *blocklength, MPI_Fint *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_indexed_block)(*count, *blocklength, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_indexed_block, "mpi_type_create_indexed_block", "MPI_TYPE_CREATE_INDEXED_BLOCK")
F08_NAME(mpi_type_create_indexed_block, "mpi", "_type_create_indexed_block_f08_")
static void f_mpi_type_create_indexed_block_c_f08(MPI_Count *count, MPI_Count *blocklength, MPI_Count *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_indexed_block_c)(*count, *blocklength, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_indexed_block_c_f08, "mpi", "_type_create_indexed_block_c_f08_")
MPICH_NAME(mpi_type_create_indexed_block_c_f08, "mpi", "_type_create_indexed_block_f08_large_")
static void f_mpi_type_create_hindexed_block(MPI_Fint *count, MPI_Fint *blocklength, MPI_Aint *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hindexed_block)(*count, *blocklength, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_hindexed_block, "mpi_type_create_hindexed_block", "MPI_TYPE_CREATE_HINDEXED_BLOCK")
F08_NAME(mpi_type_create_hindexed_block, "mpi", "_type_create_hindexed_block_f08_")
static void f_mpi_type_create_hindexed_block_c_f08(MPI_Count *count, MPI_Count *blocklength, MPI_Count *array_of_displacements, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_hindexed_block_c)(*count, *blocklength, array_of_displacements, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_hindexed_block_c_f08, "mpi", "_type_create_hindexed_block_c_f08_")
MPICH_NAME(mpi_type_create_hindexed_block_c_f08, "mpi", "_type_create_hindexed_block_f08_large_")
static void f_mpi_type_create_struct(MPI_Fint *count, MPI_Fint *array_of_blocklengths, MPI_Aint *array_of_displacements, MPI_Fint *array_of_types, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, array_of_types, *count); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_struct)(*count, array_of_blocklengths, array_of_displacements, c_array_of_types, &newtype_handle); RELEASE_HANDLES(array_of_types); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_struct, "mpi_type_create_struct", "MPI_TYPE_CREATE_STRUCT")
F08_NAME(mpi_type_create_struct, "mpi", "_type_create_struct_f08_")
static void f_mpi_type_create_struct_c_f08(MPI_Count *count, MPI_Count *array_of_blocklengths, MPI_Count *array_of_displacements, MPI_Fint *array_of_types, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, array_of_types, *count); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_struct_c)(*count, array_of_blocklengths, array_of_displacements, c_array_of_types, &newtype_handle); RELEASE_HANDLES(array_of_types); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_struct_c_f08, "mpi", "_type_create_struct_c_f08_")
MPICH_NAME(mpi_type_create_struct_c_f08, "mpi", "_type_create_struct_f08_large_")
static void f_mpi_type_create_subarray(MPI_Fint *ndims, MPI_Fint *array_of_sizes, MPI_Fint *array_of_subsizes, MPI_Fint *array_of_starts, MPI_Fint *order, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_subarray)(*ndims, array_of_sizes, array_of_subsizes, array_of_starts, *order, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_subarray, "mpi_type_create_subarray", "MPI_TYPE_CREATE_SUBARRAY")
F08_NAME(mpi_type_create_subarray, "mpi", "_type_create_subarray_f08_")
static void f_mpi_type_create_subarray_c_f08(MPI_Fint *ndims, MPI_Count *array_of_sizes, MPI_Count *array_of_subsizes, MPI_Count *array_of_starts, MPI_Fint *order, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_subarray_c)(*ndims, array_of_sizes, array_of_subsizes, array_of_starts, *order, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_subarray_c_f08, "mpi", "_type_create_subarray_c_f08_")
MPICH_NAME(mpi_type_create_subarray_c_f08, "mpi", "_type_create_subarray_f08_large_")
static void f_mpi_type_create_darray(MPI_Fint *size, MPI_Fint *rank, MPI_Fint *ndims, MPI_Fint *array_of_gsizes, MPI_Fint *array_of_distribs, MPI_Fint *array_of_dargs, MPI_Fint *array_of_psizes, MPI_Fint *order, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_darray)(*size, *rank, *ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, *order, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_darray, "mpi_type_create_darray", "MPI_TYPE_CREATE_DARRAY")
F08_NAME(mpi_type_create_darray, "mpi", "_type_create_darray_f08_")
static void f_mpi_type_create_darray_c_f08(MPI_Fint *size, MPI_Fint *rank, MPI_Fint *ndims, MPI_Count *array_of_gsizes, MPI_Fint *array_of_distribs, MPI_Fint *array_of_dargs, MPI_Fint *array_of_psizes, MPI_Fint *order, MPI_Fint *oldtype, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_darray_c)(*size, *rank, *ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, *order, TO_C(Type, *oldtype), &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_darray_c_f08, "mpi", "_type_create_darray_c_f08_")
MPICH_NAME(mpi_type_create_darray_c_f08, "mpi", "_type_create_darray_f08_large_")
static void f_mpi_type_create_resized(MPI_Fint *oldtype, MPI_Aint *lb, MPI_Aint *extent, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_resized)(TO_C(Type, *oldtype), *lb, *extent, &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_resized, "mpi_type_create_resized", "MPI_TYPE_CREATE_RESIZED")
F08_NAME(mpi_type_create_resized, "mpi", "_type_create_resized_f08_")
static void f_mpi_type_create_resized_c_f08(MPI_Fint *oldtype, MPI_Count *lb, MPI_Count *extent, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_resized_c)(TO_C(Type, *oldtype), *lb, *extent, &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
F08_NAME(mpi_type_create_resized_c_f08, "mpi", "_type_create_resized_c_f08_")
MPICH_NAME(mpi_type_create_resized_c_f08, "mpi", "_type_create_resized_f08_large_")
static void f_mpi_type_create_f90_integer(MPI_Fint *r, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_f90_integer)(*r, &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_f90_integer, "mpi_type_create_f90_integer", "MPI_TYPE_CREATE_F90_INTEGER")
F08_NAME(mpi_type_create_f90_integer, "mpi", "_type_create_f90_integer_f08_")
static void f_mpi_type_create_f90_real(MPI_Fint *p, MPI_Fint *r, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_f90_real)(*p, *r, &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_f90_real, "mpi_type_create_f90_real", "MPI_TYPE_CREATE_F90_REAL")
F08_NAME(mpi_type_create_f90_real, "mpi", "_type_create_f90_real_f08_")
static void f_mpi_type_create_f90_complex(MPI_Fint *p, MPI_Fint *r, MPI_Fint *newtype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype newtype_handle = TO_C(Type, *newtype); *ierror = CALL(MPI_Type_create_f90_complex)(*p, *r, &newtype_handle); *newtype = TO_FORTRAN(Type, newtype_handle); }
SPELLINGS(mpi_type_create_f90_complex, "mpi_type_create_f90_complex", "MPI_TYPE_CREATE_F90_COMPLEX")
F08_NAME(mpi_type_create_f90_complex, "mpi", "_type_create_f90_complex_f08_")
static void f_mpi_type_get_envelope(MPI_Fint *datatype, MPI_Fint *num_integers, MPI_Fint *num_addresses, MPI_Fint *num_datatypes, MPI_Fint *combiner, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_envelope)(TO_C(Type, *datatype), num_integers, num_addresses, num_datatypes, combiner); }
SPELLINGS(mpi_type_get_envelope, "mpi_type_get_envelope", "MPI_TYPE_GET_ENVELOPE")
F08_NAME(mpi_type_get_envelope, "mpi", "_type_get_envelope_f08_")
static void f_mpi_type_get_envelope_c_f08(MPI_Fint *datatype, MPI_Count *num_integers, MPI_Count *num_addresses, MPI_Count *num_large_counts, MPI_Count *num_datatypes, MPI_Fint *combiner, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_envelope_c)(TO_C(Type, *datatype), num_integers, num_addresses, num_large_counts, num_datatypes, combiner); }
F08_NAME(mpi_type_get_envelope_c_f08, "mpi", "_type_get_envelope_c_f08_")
MPICH_NAME(mpi_type_get_envelope_c_f08, "mpi", "_type_get_envelope_f08_large_")
static void f_mpi_type_get_contents(MPI_Fint *datatype, MPI_Fint *max_integers, MPI_Fint *max_addresses, MPI_Fint *max_datatypes, MPI_Fint *array_of_integers, MPI_Aint *array_of_addresses, MPI_Fint *array_of_datatypes, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, array_of_datatypes, *max_datatypes); *ierror = CALL(MPI_Type_get_contents)(TO_C(Type, *datatype), *max_integers, *max_addresses, *max_datatypes, array_of_integers, array_of_addresses, c_array_of_datatypes); HANDLES_TO_FORTRAN(Type, array_of_datatypes); RELEASE_HANDLES(array_of_datatypes); }
SPELLINGS(mpi_type_get_contents, "mpi_type_get_contents", "MPI_TYPE_GET_CONTENTS")
F08_NAME(mpi_type_get_contents, "mpi", "_type_get_contents_f08_")
static void f_mpi_type_get_contents_c_f08(MPI_Fint *datatype, MPI_Count *max_integers, MPI_Count *max_addresses, MPI_Count *max_large_counts, MPI_Count *max_datatypes, MPI_Fint *array_of_integers, MPI_Aint *array_of_addresses, MPI_Count *array_of_large_counts, MPI_Fint *array_of_datatypes, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Type, MPI_Datatype, array_of_datatypes, *max_datatypes); *ierror = CALL(MPI_Type_get_contents_c)(TO_C(Type, *datatype), *max_integers, *max_addresses, *max_large_counts, *max_datatypes, array_of_integers, array_of_addresses, array_of_large_counts, c_array_of_datatypes); HANDLES_TO_FORTRAN(Type, array_of_datatypes); RELEASE_HANDLES(array_of_datatypes); }
F08_NAME(mpi_type_get_contents_c_f08, "mpi", "_type_get_contents_c_f08_")
MPICH_NAME(mpi_type_get_contents_c_f08, "mpi", "_type_get_contents_f08_large_")
static void f_mpi_reduce_local(void *inbuf, void *inoutbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Reduce_local)(c_buffer(inbuf), c_buffer(inoutbuf), *count, TO_C(Type, *datatype), TO_C(Op, *op)); }
SPELLINGS(mpi_reduce_local, "mpi_reduce_local", "MPI_REDUCE_LOCAL")
static void f_mpi_reduce_local_f08ts(const Descriptor *inbuf, const Descriptor *inoutbuf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_inbuf = stage(inbuf, 0, &staged); void *c_inoutbuf = stage(inoutbuf, 1, &staged); *ierror = CALL(MPI_Reduce_local)(c_inbuf, c_inoutbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op)); unstage(staged); }
F08_NAME(mpi_reduce_local_f08ts, "mpi", "_reduce_local_f08ts_")
OPEN_MPI_NAME(mpi_reduce_local, "mpi", "_reduce_local_f08_")
static void f_mpi_reduce_local_c_f08ts(const Descriptor *inbuf, const Descriptor *inoutbuf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_inbuf = stage(inbuf, 0, &staged); void *c_inoutbuf = stage(inoutbuf, 1, &staged); *ierror = CALL(MPI_Reduce_local_c)(c_inbuf, c_inoutbuf, *count, TO_C(Type, *datatype), TO_C(Op, *op)); unstage(staged); }
F08_NAME(mpi_reduce_local_c_f08ts, "mpi", "_reduce_local_c_f08ts_")
MPICH_NAME(mpi_reduce_local_c_f08ts, "mpi", "_reduce_local_f08ts_large_")
static void f_mpi_op_commutative(MPI_Fint *op, MPI_Fint *commute, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Op_commutative)(TO_C(Op, *op), commute); }
SPELLINGS(mpi_op_commutative, "mpi_op_commutative", "MPI_OP_COMMUTATIVE")
F08_NAME(mpi_op_commutative, "mpi", "_op_commutative_f08_")
static void f_mpi_op_create(Procedure *user_fn, MPI_Fint *commute, MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Op op_handle = TO_C(Op, *op); *ierror = CALL(MPI_Op_create)((MPI_User_function *)c_callback(user_fn, OF_OP), *commute, &op_handle); *op = TO_FORTRAN(Op, op_handle); }
SPELLINGS(mpi_op_create, "mpi_op_create", "MPI_OP_CREATE")
F08_NAME(mpi_op_create, "mpi", "_op_create_f08_")
static void f_mpi_op_free(MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Op op_handle = TO_C(Op, *op); *ierror = CALL(MPI_Op_free)(&op_handle); *op = TO_FORTRAN(Op, op_handle); }
SPELLINGS(mpi_op_free, "mpi_op_free", "MPI_OP_FREE")
F08_NAME(mpi_op_free, "mpi", "_op_free_f08_")
static void f_mpi_op_create_c_f08(Procedure *user_fn, MPI_Fint *commute, MPI_Fint *op, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Op op_handle = TO_C(Op, *op); *ierror = CALL(MPI_Op_create_c)((MPI_User_function_c *)c_callback(user_fn, OF_OP), *commute, &op_handle); *op = TO_FORTRAN(Op, op_handle); }
F08_NAME(mpi_op_create_c_f08, "mpi", "_op_create_c_f08_")
MPICH_NAME(mpi_op_create_c_f08, "mpi", "_op_create_f08_large_")
static void f_mpi_pack(void *inbuf, MPI_Fint *incount, MPI_Fint *datatype, void *outbuf, MPI_Fint *outsize, MPI_Fint *position, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pack)(c_buffer(inbuf), *incount, TO_C(Type, *datatype), c_buffer(outbuf), *outsize, position, TO_C(Comm, *comm)); }
SPELLINGS(mpi_pack, "mpi_pack", "MPI_PACK")
static void f_mpi_pack_f08ts(const Descriptor *inbuf, MPI_Fint *incount, MPI_Fint *datatype, const Descriptor *outbuf, MPI_Fint *outsize, MPI_Fint *position, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; Section c_inbuf = describe(inbuf, *incount, TO_C(Type, *datatype), "MPI_Pack"); void *c_outbuf = stage(outbuf, 1, &staged); *ierror = CALL(MPI_Pack)(c_inbuf.address, c_inbuf.count, c_inbuf.datatype, c_outbuf, *outsize, position, TO_C(Comm, *comm)); release_section(&c_inbuf); unstage(staged); }
F08_NAME(mpi_pack_f08ts, "mpi", "_pack_f08ts_")
OPEN_MPI_NAME(mpi_pack, "mpi", "_pack_f08_")
static void f_mpi_pack_c_f08ts(const Descriptor *inbuf, MPI_Count *incount, MPI_Fint *datatype, const Descriptor *outbuf, MPI_Count *outsize, MPI_Count *position, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; Section c_inbuf = describe(inbuf, *incount, TO_C(Type, *datatype), "MPI_Pack_c"); void *c_outbuf = stage(outbuf, 1, &staged); *ierror = CALL(MPI_Pack_c)(c_inbuf.address, c_inbuf.count, c_inbuf.datatype, c_outbuf, *outsize, position, TO_C(Comm, *comm)); release_section(&c_inbuf); unstage(staged); }
F08_NAME(mpi_pack_c_f08ts, "mpi", "_pack_c_f08ts_")
MPICH_NAME(mpi_pack_c_f08ts, "mpi", "_pack_f08ts_large_")
static void f_mpi_unpack(void *inbuf, MPI_Fint *insize, MPI_Fint *position, void *outbuf, MPI_Fint *outcount, MPI_Fint *datatype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Unpack)(c_buffer(inbuf), *insize, position, c_buffer(outbuf), *outcount, TO_C(Type, *datatype), TO_C(Comm, *comm)); }
SPELLINGS(mpi_unpack, "mpi_unpack", "MPI_UNPACK")
static void f_mpi_unpack_f08ts(const Descriptor *inbuf, MPI_Fint *insize, MPI_Fint *position, const Descriptor *outbuf, MPI_Fint *outcount, MPI_Fint *datatype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_inbuf = stage(inbuf, 0, &staged); Section c_outbuf = describe(outbuf, *outcount, TO_C(Type, *datatype), "MPI_Unpack"); *ierror = CALL(MPI_Unpack)(c_inbuf, *insize, position, c_outbuf.address, c_outbuf.count, c_outbuf.datatype, TO_C(Comm, *comm)); release_section(&c_outbuf); unstage(staged); }
F08_NAME(mpi_unpack_f08ts, "mpi", "_unpack_f08ts_")
OPEN_MPI_NAME(mpi_unpack, "mpi", "_unpack_f08_")
static void f_mpi_unpack_c_f08ts(const Descriptor *inbuf, MPI_Count *insize, MPI_Count *position, const Descriptor *outbuf, MPI_Count *outcount, MPI_Fint *datatype, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = NULL; void *c_inbuf = stage(inbuf, 0, &staged); Section c_outbuf = describe(outbuf, *outcount, TO_C(Type, *datatype), "MPI_Unpack_c"); *ierror = CALL(MPI_Unpack_c)(c_inbuf, *insize, position, c_outbuf.address, c_outbuf.count, c_outbuf.datatype, TO_C(Comm, *comm)); release_section(&c_outbuf); unstage(staged); }
F08_NAME(mpi_unpack_c_f08ts, "mpi", "_unpack_c_f08ts_")
MPICH_NAME(mpi_unpack_c_f08ts, "mpi", "_unpack_f08ts_large_")
static void f_mpi_pack_size(MPI_Fint *incount, MPI_Fint *datatype, MPI_Fint *comm, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pack_size)(*incount, TO_C(Type, *datatype), TO_C(Comm, *comm), size); }
SPELLINGS(mpi_pack_size, "mpi_pack_size", "MPI_PACK_SIZE")
F08_NAME(mpi_pack_size, "mpi", "_pack_size_f08_")
static void f_mpi_pack_size_c_f08(MPI_Count *incount, MPI_Fint *datatype, MPI_Fint *comm, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pack_size_c)(*incount, TO_C(Type, *datatype), TO_C(Comm, *comm), size); }
F08_NAME(mpi_pack_size_c_f08, "mpi", "_pack_size_c_f08_")
MPICH_NAME(mpi_pack_size_c_f08, "mpi", "_pack_size_f08_large_")
static void f_mpi_pack_external(char *datarep, void *inbuf, MPI_Fint *incount, MPI_Fint *datatype, void *outbuf, MPI_Aint *outsize, MPI_Aint *position, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); char *c_datarep = c_text(datarep, datarep_length, 0); *ierror = CALL(MPI_Pack_external)(c_datarep, c_buffer(inbuf), *incount, TO_C(Type, *datatype), c_buffer(outbuf), *outsize, position); free(c_datarep); }
SPELLINGS(mpi_pack_external, "mpi_pack_external", "MPI_PACK_EXTERNAL")
static void f_mpi_pack_external_f08ts(char *datarep, const Descriptor *inbuf, MPI_Fint *incount, MPI_Fint *datatype, const Descriptor *outbuf, MPI_Aint *outsize, MPI_Aint *position, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); Staged *staged = NULL; char *c_datarep = c_text(datarep, datarep_length, 0); Section c_inbuf = describe(inbuf, *incount, TO_C(Type, *datatype), "MPI_Pack_external"); void *c_outbuf = stage(outbuf, 1, &staged); *ierror = CALL(MPI_Pack_external)(c_datarep, c_inbuf.address, c_inbuf.count, c_inbuf.datatype, c_outbuf, *outsize, position); free(c_datarep); release_section(&c_inbuf); unstage(staged); }
F08_NAME(mpi_pack_external_f08ts, "mpi", "_pack_external_f08ts_")
OPEN_MPI_NAME(mpi_pack_external, "mpi", "_pack_external_f08_")
static void f_mpi_pack_external_c_f08ts(char *datarep, const Descriptor *inbuf, MPI_Count *incount, MPI_Fint *datatype, const Descriptor *outbuf, MPI_Count *outsize, MPI_Count *position, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); Staged *staged = NULL; char *c_datarep = c_text(datarep, datarep_length, 0); Section c_inbuf = describe(inbuf, *incount, TO_C(Type, *datatype), "MPI_Pack_external_c"); void *c_outbuf = stage(outbuf, 1, &staged); *ierror = CALL(MPI_Pack_external_c)(c_datarep, c_inbuf.address, c_inbuf.count, c_inbuf.datatype, c_outbuf, *outsize, position); free(c_datarep); release_section(&c_inbuf); unstage(staged); }
F08_NAME(mpi_pack_external_c_f08ts, "mpi", "_pack_external_c_f08ts_")
MPICH_NAME(mpi_pack_external_c_f08ts, "mpi", "_pack_external_f08ts_large_")
static void f_mpi_unpack_external(char *datarep, void *inbuf, MPI_Aint *insize, MPI_Aint *position, void *outbuf, MPI_Fint *outcount, MPI_Fint *datatype, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); char *c_datarep = c_text(datarep, datarep_length, 0); *ierror = CALL(MPI_Unpack_external)(c_datarep, c_buffer(inbuf), *insize, position, c_buffer(outbuf), *outcount, TO_C(Type, *datatype)); free(c_datarep); }
SPELLINGS(mpi_unpack_external, "mpi_unpack_external", "MPI_UNPACK_EXTERNAL")
static void f_mpi_unpack_external_f08ts(char *datarep, const Descriptor *inbuf, MPI_Aint *insize, MPI_Aint *position, const Descriptor *outbuf, MPI_Fint *outcount, MPI_Fint *datatype, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); Staged *staged = NULL; char *c_datarep = c_text(datarep, datarep_length, 0); void *c_inbuf = stage(inbuf, 0, &staged); Section c_outbuf = describe(outbuf, *outcount, TO_C(Type, *datatype), "MPI_Unpack_external"); *ierror = CALL(MPI_Unpack_external)(c_datarep, c_inbuf, *insize, position, c_outbuf.address, c_outbuf.count, c_outbuf.datatype); free(c_datarep); release_section(&c_outbuf); unstage(staged); }
F08_NAME(mpi_unpack_external_f08ts, "mpi", "_unpack_external_f08ts_")
OPEN_MPI_NAME(mpi_unpack_external, "mpi", "_unpack_external_f08_")
static void f_mpi_unpack_external_c_f08ts(char *datarep, const Descriptor *inbuf, MPI_Count *insize, MPI_Count *position, const Descriptor *outbuf, MPI_Count *outcount, MPI_Fint *datatype, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); Staged *staged = NULL; char *c_datarep = c_text(datarep, datarep_length, 0); void *c_inbuf = stage(inbuf, 0, &staged); Section c_outbuf = describe(outbuf, *outcount, TO_C(Type, *datatype), "MPI_Unpack_external_c"); *ierror = CALL(MPI_Unpack_external_c)(c_datarep, c_inbuf, *insize, position, c_outbuf.address, c_outbuf.count, c_outbuf.datatype); free(c_datarep); release_section(&c_outbuf); unstage(staged); }
F08_NAME(mpi_unpack_external_c_f08ts, "mpi", "_unpack_external_c_f08ts_")
MPICH_NAME(mpi_unpack_external_c_f08ts, "mpi", "_unpack_external_f08ts_large_")
static void f_mpi_pack_external_size(char *datarep, MPI_Fint *incount, MPI_Fint *datatype, MPI_Aint *size, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); char *c_datarep = c_text(datarep, datarep_length, 0); *ierror = CALL(MPI_Pack_external_size)(c_datarep, *incount, TO_C(Type, *datatype), size); free(c_datarep); }
SPELLINGS(mpi_pack_external_size, "mpi_pack_external_size", "MPI_PACK_EXTERNAL_SIZE")
F08_NAME(mpi_pack_external_size, "mpi", "_pack_external_size_f08_")
static void f_mpi_pack_external_size_c_f08(char *datarep, MPI_Count *incount, MPI_Fint *datatype, MPI_Count *size, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); char *c_datarep = c_text(datarep, datarep_length, 0); *ierror = CALL(MPI_Pack_external_size_c)(c_datarep, *incount, TO_C(Type, *datatype), size); free(c_datarep); }
F08_NAME(mpi_pack_external_size_c_f08, "mpi", "_pack_external_size_c_f08_")
MPICH_NAME(mpi_pack_external_size_c_f08, "mpi", "_pack_external_size_f08_large_")
static void f_mpi_get_address(void *location, MPI_Aint *address, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_address)(c_buffer(location), address); }
SPELLINGS(mpi_get_address, "mpi_get_address", "MPI_GET_ADDRESS")
static void f_mpi_get_address_f08ts(const Descriptor *location, MPI_Aint *address, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_address)(first_element(location), address); }
F08_NAME(mpi_get_address_f08ts, "mpi", "_get_address_f08ts_")
OPEN_MPI_NAME(mpi_get_address, "mpi", "_get_address_f08_")
static void f_mpi_get_count(MPI_Fint *status, MPI_Fint *datatype, MPI_Fint *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_count)(c_status(status), TO_C(Type, *datatype), count); }
SPELLINGS(mpi_get_count, "mpi_get_count", "MPI_GET_COUNT")
F08_NAME(mpi_get_count, "mpi", "_get_count_f08_")
static void f_mpi_get_count_c_f08(MPI_Fint *status, MPI_Fint *datatype, MPI_Count *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_count_c)(c_status(status), TO_C(Type, *datatype), count); }
F08_NAME(mpi_get_count_c_f08, "mpi", "_get_count_c_f08_")
MPICH_NAME(mpi_get_count_c_f08, "mpi", "_get_count_f08_large_")
static void f_mpi_get_elements(MPI_Fint *status, MPI_Fint *datatype, MPI_Fint *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_elements)(c_status(status), TO_C(Type, *datatype), count); }
SPELLINGS(mpi_get_elements, "mpi_get_elements", "MPI_GET_ELEMENTS")
F08_NAME(mpi_get_elements, "mpi", "_get_elements_f08_")
static void f_mpi_get_elements_c_f08(MPI_Fint *status, MPI_Fint *datatype, MPI_Count *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_elements_c)(c_status(status), TO_C(Type, *datatype), count); }
F08_NAME(mpi_get_elements_c_f08, "mpi", "_get_elements_c_f08_")
MPICH_NAME(mpi_get_elements_c_f08, "mpi", "_get_elements_f08_large_")
static void f_mpi_get_elements_x(MPI_Fint *status, MPI_Fint *datatype, MPI_Count *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_elements_x)(c_status(status), TO_C(Type, *datatype), count); }
SPELLINGS(mpi_get_elements_x, "mpi_get_elements_x", "MPI_GET_ELEMENTS_X")
F08_NAME(mpi_get_elements_x, "mpi", "_get_elements_x_f08_")
static void f_mpi_status_set_elements(MPI_Fint *status, MPI_Fint *datatype, MPI_Fint *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_elements)(c_status(status), TO_C(Type, *datatype), *count); }
SPELLINGS(mpi_status_set_elements, "mpi_status_set_elements", "MPI_STATUS_SET_ELEMENTS")
F08_NAME(mpi_status_set_elements, "mpi", "_status_set_elements_f08_")
static void f_mpi_status_set_elements_c_f08(MPI_Fint *status, MPI_Fint *datatype, MPI_Count *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_elements_c)(c_status(status), TO_C(Type, *datatype), *count); }
F08_NAME(mpi_status_set_elements_c_f08, "mpi", "_status_set_elements_c_f08_")
MPICH_NAME(mpi_status_set_elements_c_f08, "mpi", "_status_set_elements_f08_large_")
static void f_mpi_status_set_elements_x(MPI_Fint *status, MPI_Fint *datatype, MPI_Count *count, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_elements_x)(c_status(status), TO_C(Type, *datatype), *count); }
SPELLINGS(mpi_status_set_elements_x, "mpi_status_set_elements_x", "MPI_STATUS_SET_ELEMENTS_X")
F08_NAME(mpi_status_set_elements_x, "mpi", "_status_set_elements_x_f08_")
static void f_mpi_type_get_extent(MPI_Fint *datatype, MPI_Aint *lb, MPI_Aint *extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_extent)(TO_C(Type, *datatype), lb, extent); }
SPELLINGS(mpi_type_get_extent, "mpi_type_get_extent", "MPI_TYPE_GET_EXTENT")
F08_NAME(mpi_type_get_extent, "mpi", "_type_get_extent_f08_")
static void f_mpi_type_get_extent_c_f08(MPI_Fint *datatype, MPI_Count *lb, MPI_Count *extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_extent_c)(TO_C(Type, *datatype), lb, extent); }
F08_NAME(mpi_type_get_extent_c_f08, "mpi", "_type_get_extent_c_f08_")
MPICH_NAME(mpi_type_get_extent_c_f08, "mpi", "_type_get_extent_f08_large_")
static void f_mpi_type_get_extent_x(MPI_Fint *datatype, MPI_Count *lb, MPI_Count *extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_extent_x)(TO_C(Type, *datatype), lb, extent); }
SPELLINGS(mpi_type_get_extent_x, "mpi_type_get_extent_x", "MPI_TYPE_GET_EXTENT_X")
F08_NAME(mpi_type_get_extent_x, "mpi", "_type_get_extent_x_f08_")
static void f_mpi_type_get_name(MPI_Fint *datatype, char *type_name, MPI_Fint *resultlen, MPI_Fint *ierror, size_t type_name_length) { OPTIONAL(ierror); char c_type_name[LONGEST_TEXT]; *c_type_name = 0; *ierror = CALL(MPI_Type_get_name)(TO_C(Type, *datatype), c_type_name, resultlen); to_fortran_text(type_name, type_name_length, c_type_name); }
SPELLINGS(mpi_type_get_name, "mpi_type_get_name", "MPI_TYPE_GET_NAME")
F08_NAME(mpi_type_get_name, "mpi", "_type_get_name_f08_")
static void f_mpi_type_get_true_extent(MPI_Fint *datatype, MPI_Aint *true_lb, MPI_Aint *true_extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_true_extent)(TO_C(Type, *datatype), true_lb, true_extent); }
SPELLINGS(mpi_type_get_true_extent, "mpi_type_get_true_extent", "MPI_TYPE_GET_TRUE_EXTENT")
F08_NAME(mpi_type_get_true_extent, "mpi", "_type_get_true_extent_f08_")
static void f_mpi_type_get_true_extent_c_f08(MPI_Fint *datatype, MPI_Count *true_lb, MPI_Count *true_extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_true_extent_c)(TO_C(Type, *datatype), true_lb, true_extent); }
F08_NAME(mpi_type_get_true_extent_c_f08, "mpi", "_type_get_true_extent_c_f08_")
MPICH_NAME(mpi_type_get_true_extent_c_f08, "mpi", "_type_get_true_extent_f08_large_")
static void f_mpi_type_get_true_extent_x(MPI_Fint *datatype, MPI_Count *true_lb, MPI_Count *true_extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_get_true_extent_x)(TO_C(Type, *datatype), true_lb, true_extent); }
SPELLINGS(mpi_type_get_true_extent_x, "mpi_type_get_true_extent_x", "MPI_TYPE_GET_TRUE_EXTENT_X")
F08_NAME(mpi_type_get_true_extent_x, "mpi", "_type_get_true_extent_x_f08_")
static void f_mpi_type_get_value_index(MPI_Fint *value_type, MPI_Fint *index_type, MPI_Fint *pair_type, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype pair_type_handle = TO_C(Type, *pair_type); *ierror = CALL(MPI_Type_get_value_index)(TO_C(Type, *value_type), TO_C(Type, *index_type), &pair_type_handle); *pair_type = TO_FORTRAN(Type, pair_type_handle); }
SPELLINGS(mpi_type_get_value_index, "mpi_type_get_value_index", "MPI_TYPE_GET_VALUE_INDEX")
F08_NAME(mpi_type_get_value_index, "mpi", "_type_get_value_index_f08_")
static void f_mpi_type_match_size(MPI_Fint *typeclass, MPI_Fint *size, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Datatype datatype_handle = TO_C(Type, *datatype); *ierror = CALL(MPI_Type_match_size)(*typeclass, *size, &datatype_handle); *datatype = TO_FORTRAN(Type, datatype_handle); }
SPELLINGS(mpi_type_match_size, "mpi_type_match_size", "MPI_TYPE_MATCH_SIZE")
F08_NAME(mpi_type_match_size, "mpi", "_type_match_size_f08_")
static void f_mpi_type_set_name(MPI_Fint *datatype, char *type_name, MPI_Fint *ierror, size_t type_name_length) { OPTIONAL(ierror); char *c_type_name = c_text(type_name, type_name_length, 0); *ierror = CALL(MPI_Type_set_name)(TO_C(Type, *datatype), c_type_name); free(c_type_name); }
SPELLINGS(mpi_type_set_name, "mpi_type_set_name", "MPI_TYPE_SET_NAME")
F08_NAME(mpi_type_set_name, "mpi", "_type_set_name_f08_")
static void f_mpi_type_size(MPI_Fint *datatype, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_size)(TO_C(Type, *datatype), size); }
SPELLINGS(mpi_type_size, "mpi_type_size", "MPI_TYPE_SIZE")
F08_NAME(mpi_type_size, "mpi", "_type_size_f08_")
static void f_mpi_type_size_c_f08(MPI_Fint *datatype, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_size_c)(TO_C(Type, *datatype), size); }
F08_NAME(mpi_type_size_c_f08, "mpi", "_type_size_c_f08_")
MPICH_NAME(mpi_type_size_c_f08, "mpi", "_type_size_f08_large_")
static void f_mpi_type_size_x(MPI_Fint *datatype, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_size_x)(TO_C(Type, *datatype), size); }
SPELLINGS(mpi_type_size_x, "mpi_type_size_x", "MPI_TYPE_SIZE_X")
F08_NAME(mpi_type_size_x, "mpi", "_type_size_x_f08_")
static void f_mpi_abi_get_version(MPI_Fint *abi_major, MPI_Fint *abi_minor, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Abi_get_version)(abi_major, abi_minor); }
SPELLINGS(mpi_abi_get_version, "mpi_abi_get_version", "MPI_ABI_GET_VERSION")
F08_NAME(mpi_abi_get_version, "mpi", "_abi_get_version_f08_")
static void f_mpi_abi_get_info(MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_handle = TO_C(Info, *info); *ierror = CALL(MPI_Abi_get_info)(&info_handle); *info = TO_FORTRAN(Info, info_handle); }
SPELLINGS(mpi_abi_get_info, "mpi_abi_get_info", "MPI_ABI_GET_INFO")
F08_NAME(mpi_abi_get_info, "mpi", "_abi_get_info_f08_")
static void f_mpi_abi_get_fortran_info(MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_handle = TO_C(Info, *info); *ierror = CALL(MPI_Abi_get_fortran_info)(&info_handle); *info = TO_FORTRAN(Info, info_handle); }
SPELLINGS(mpi_abi_get_fortran_info, "mpi_abi_get_fortran_info", "MPI_ABI_GET_FORTRAN_INFO")
F08_NAME(mpi_abi_get_fortran_info, "mpi", "_abi_get_fortran_info_f08_")
static void f_mpi_abi_get_fortran_booleans(MPI_Fint *logical_size, void *logical_true, void *logical_false, MPI_Fint *is_set, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Abi_get_fortran_booleans)(*logical_size, c_buffer(logical_true), c_buffer(logical_false), is_set); }
SPELLINGS(mpi_abi_get_fortran_booleans, "mpi_abi_get_fortran_booleans", "MPI_ABI_GET_FORTRAN_BOOLEANS")
F08_NAME(mpi_abi_get_fortran_booleans, "mpi", "_abi_get_fortran_booleans_f08_")
static void f_mpi_abi_set_fortran_info(MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Abi_set_fortran_info)(TO_C(Info, *info)); }
SPELLINGS(mpi_abi_set_fortran_info, "mpi_abi_set_fortran_info", "MPI_ABI_SET_FORTRAN_INFO")
F08_NAME(mpi_abi_set_fortran_info, "mpi", "_abi_set_fortran_info_f08_")
static void f_mpi_abi_set_fortran_booleans(MPI_Fint *logical_size, void *logical_true, void *logical_false, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Abi_set_fortran_booleans)(*logical_size, c_buffer(logical_true), c_buffer(logical_false)); }
SPELLINGS(mpi_abi_set_fortran_booleans, "mpi_abi_set_fortran_booleans", "MPI_ABI_SET_FORTRAN_BOOLEANS")
F08_NAME(mpi_abi_set_fortran_booleans, "mpi", "_abi_set_fortran_booleans_f08_")
F08_NAME(mpi_comm_set_attr, "mpi", "_comm_set_attr_f08_")
F08_NAME(mpi_comm_get_attr, "mpi", "_comm_get_attr_f08_")
static void f_mpi_comm_delete_attr(MPI_Fint *comm, MPI_Fint *comm_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_delete_attr)(TO_C(Comm, *comm), *comm_keyval); }
SPELLINGS(mpi_comm_delete_attr, "mpi_comm_delete_attr", "MPI_COMM_DELETE_ATTR")
F08_NAME(mpi_comm_delete_attr, "mpi", "_comm_delete_attr_f08_")
static void f_mpi_attr_delete(MPI_Fint *comm, MPI_Fint *keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Attr_delete)(TO_C(Comm, *comm), *keyval); }
SPELLINGS(mpi_attr_delete, "mpi_attr_delete", "MPI_ATTR_DELETE")
F08_NAME(mpi_type_set_attr, "mpi", "_type_set_attr_f08_")
F08_NAME(mpi_type_get_attr, "mpi", "_type_get_attr_f08_")
static void f_mpi_type_delete_attr(MPI_Fint *datatype, MPI_Fint *type_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_delete_attr)(TO_C(Type, *datatype), *type_keyval); }
SPELLINGS(mpi_type_delete_attr, "mpi_type_delete_attr", "MPI_TYPE_DELETE_ATTR")
F08_NAME(mpi_type_delete_attr, "mpi", "_type_delete_attr_f08_")
F08_NAME(mpi_win_set_attr, "mpi", "_win_set_attr_f08_")
F08_NAME(mpi_win_get_attr, "mpi", "_win_get_attr_f08_")
static void f_mpi_win_delete_attr(MPI_Fint *win, MPI_Fint *win_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_delete_attr)(TO_C(Win, *win), *win_keyval); }
SPELLINGS(mpi_win_delete_attr, "mpi_win_delete_attr", "MPI_WIN_DELETE_ATTR")
F08_NAME(mpi_win_delete_attr, "mpi", "_win_delete_attr_f08_")
static void f_mpi_status_f2f08(MPI_Fint *f_status, MPI_Fint *f08_status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_f2f08)((void *)c_status(f_status), (void *)c_status(f08_status)); }
SPELLINGS(mpi_status_f2f08, "mpi_status_f2f08", "MPI_STATUS_F2F08")
F08_NAME(mpi_status_f2f08, "mpi", "_status_f2f08_f08_")
static void f_mpi_status_f082f(MPI_Fint *f08_status, MPI_Fint *f_status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_f082f)((void *)c_status(f08_status), (void *)c_status(f_status)); }
SPELLINGS(mpi_status_f082f, "mpi_status_f082f", "MPI_STATUS_F082F")
F08_NAME(mpi_status_f082f, "mpi", "_status_f082f_f08_")
static void f_mpi_error_class(MPI_Fint *errorcode, MPI_Fint *errorclass, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Error_class)(*errorcode, errorclass); }
SPELLINGS(mpi_error_class, "mpi_error_class", "MPI_ERROR_CLASS")
F08_NAME(mpi_error_class, "mpi", "_error_class_f08_")
static void f_mpi_error_string(MPI_Fint *errorcode, char *string, MPI_Fint *resultlen, MPI_Fint *ierror, size_t string_length) { OPTIONAL(ierror); char c_string[LONGEST_TEXT]; *c_string = 0; *ierror = CALL(MPI_Error_string)(*errorcode, c_string, resultlen); to_fortran_text(string, string_length, c_string); }
SPELLINGS(mpi_error_string, "mpi_error_string", "MPI_ERROR_STRING")
F08_NAME(mpi_error_string, "mpi", "_error_string_f08_")
static void f_mpi_add_error_class(MPI_Fint *errorclass, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Add_error_class)(errorclass); }
SPELLINGS(mpi_add_error_class, "mpi_add_error_class", "MPI_ADD_ERROR_CLASS")
F08_NAME(mpi_add_error_class, "mpi", "_add_error_class_f08_")
static void f_mpi_add_error_code(MPI_Fint *errorclass, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Add_error_code)(*errorclass, errorcode); }
SPELLINGS(mpi_add_error_code, "mpi_add_error_code", "MPI_ADD_ERROR_CODE")
F08_NAME(mpi_add_error_code, "mpi", "_add_error_code_f08_")
static void f_mpi_add_error_string(MPI_Fint *errorcode, char *string, MPI_Fint *ierror, size_t string_length) { OPTIONAL(ierror); char *c_string = c_text(string, string_length, 0); *ierror = CALL(MPI_Add_error_string)(*errorcode, c_string); free(c_string); }
SPELLINGS(mpi_add_error_string, "mpi_add_error_string", "MPI_ADD_ERROR_STRING")
F08_NAME(mpi_add_error_string, "mpi", "_add_error_string_f08_")
static void f_mpi_remove_error_class(MPI_Fint *errorclass, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Remove_error_class)(*errorclass); }
SPELLINGS(mpi_remove_error_class, "mpi_remove_error_class", "MPI_REMOVE_ERROR_CLASS")
F08_NAME(mpi_remove_error_class, "mpi", "_remove_error_class_f08_")
#ifdef STRIDE_ABI_MPICH
SPELLINGS(mpi_remove_error_class, "mpix_delete_error_class", "MPIX_DELETE_ERROR_CLASS")
F08_NAME(mpi_remove_error_class, "mpix", "_delete_error_class_f08_")
#endif
static void f_mpi_remove_error_code(MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Remove_error_code)(*errorcode); }
SPELLINGS(mpi_remove_error_code, "mpi_remove_error_code", "MPI_REMOVE_ERROR_CODE")
F08_NAME(mpi_remove_error_code, "mpi", "_remove_error_code_f08_")
#ifdef STRIDE_ABI_MPICH
SPELLINGS(mpi_remove_error_code, "mpix_delete_error_code", "MPIX_DELETE_ERROR_CODE")
F08_NAME(mpi_remove_error_code, "mpix", "_delete_error_code_f08_")
#endif
static void f_mpi_remove_error_string(MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Remove_error_string)(*errorcode); }
SPELLINGS(mpi_remove_error_string, "mpi_remove_error_string", "MPI_REMOVE_ERROR_STRING")
F08_NAME(mpi_remove_error_string, "mpi", "_remove_error_string_f08_")
#ifdef STRIDE_ABI_MPICH
SPELLINGS(mpi_remove_error_string, "mpix_delete_error_string", "MPIX_DELETE_ERROR_STRING")
F08_NAME(mpi_remove_error_string, "mpix", "_delete_error_string_f08_")
#endif
static void f_mpi_errhandler_free(MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Errhandler_free)(&errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_errhandler_free, "mpi_errhandler_free", "MPI_ERRHANDLER_FREE")
F08_NAME(mpi_errhandler_free, "mpi", "_errhandler_free_f08_")
static void f_mpi_comm_create_errhandler(Procedure *comm_errhandler_fn, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Comm_create_errhandler)((MPI_Comm_errhandler_function *)c_callback(comm_errhandler_fn, OF_COMM), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_comm_create_errhandler, "mpi_comm_create_errhandler", "MPI_COMM_CREATE_ERRHANDLER")
F08_NAME(mpi_comm_create_errhandler, "mpi", "_comm_create_errhandler_f08_")
static void f_mpi_errhandler_create(Procedure *comm_errhandler_fn, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Errhandler_create)((MPI_Comm_errhandler_function *)c_callback(comm_errhandler_fn, OF_COMM), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_errhandler_create, "mpi_errhandler_create", "MPI_ERRHANDLER_CREATE")
static void f_mpi_comm_set_errhandler(MPI_Fint *comm, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_set_errhandler)(TO_C(Comm, *comm), TO_C(Errhandler, *errhandler)); }
SPELLINGS(mpi_comm_set_errhandler, "mpi_comm_set_errhandler", "MPI_COMM_SET_ERRHANDLER")
F08_NAME(mpi_comm_set_errhandler, "mpi", "_comm_set_errhandler_f08_")
static void f_mpi_errhandler_set(MPI_Fint *comm, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Errhandler_set)(TO_C(Comm, *comm), TO_C(Errhandler, *errhandler)); }
SPELLINGS(mpi_errhandler_set, "mpi_errhandler_set", "MPI_ERRHANDLER_SET")
static void f_mpi_comm_get_errhandler(MPI_Fint *comm, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Comm_get_errhandler)(TO_C(Comm, *comm), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_comm_get_errhandler, "mpi_comm_get_errhandler", "MPI_COMM_GET_ERRHANDLER")
F08_NAME(mpi_comm_get_errhandler, "mpi", "_comm_get_errhandler_f08_")
static void f_mpi_errhandler_get(MPI_Fint *comm, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Errhandler_get)(TO_C(Comm, *comm), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_errhandler_get, "mpi_errhandler_get", "MPI_ERRHANDLER_GET")
static void f_mpi_comm_call_errhandler(MPI_Fint *comm, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_call_errhandler)(TO_C(Comm, *comm), *errorcode); }
SPELLINGS(mpi_comm_call_errhandler, "mpi_comm_call_errhandler", "MPI_COMM_CALL_ERRHANDLER")
F08_NAME(mpi_comm_call_errhandler, "mpi", "_comm_call_errhandler_f08_")
static void f_mpi_win_create_errhandler(Procedure *win_errhandler_fn, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Win_create_errhandler)((MPI_Win_errhandler_function *)c_callback(win_errhandler_fn, OF_WIN), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_win_create_errhandler, "mpi_win_create_errhandler", "MPI_WIN_CREATE_ERRHANDLER")
F08_NAME(mpi_win_create_errhandler, "mpi", "_win_create_errhandler_f08_")
static void f_mpi_win_set_errhandler(MPI_Fint *win, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_set_errhandler)(TO_C(Win, *win), TO_C(Errhandler, *errhandler)); }
SPELLINGS(mpi_win_set_errhandler, "mpi_win_set_errhandler", "MPI_WIN_SET_ERRHANDLER")
F08_NAME(mpi_win_set_errhandler, "mpi", "_win_set_errhandler_f08_")
static void f_mpi_win_get_errhandler(MPI_Fint *win, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Win_get_errhandler)(TO_C(Win, *win), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_win_get_errhandler, "mpi_win_get_errhandler", "MPI_WIN_GET_ERRHANDLER")
F08_NAME(mpi_win_get_errhandler, "mpi", "_win_get_errhandler_f08_")
static void f_mpi_win_call_errhandler(MPI_Fint *win, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_call_errhandler)(TO_C(Win, *win), *errorcode); }
SPELLINGS(mpi_win_call_errhandler, "mpi_win_call_errhandler", "MPI_WIN_CALL_ERRHANDLER")
F08_NAME(mpi_win_call_errhandler, "mpi", "_win_call_errhandler_f08_")
static void f_mpi_file_create_errhandler(Procedure *file_errhandler_fn, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_File_create_errhandler)((MPI_File_errhandler_function *)c_callback(file_errhandler_fn, OF_FILE), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_file_create_errhandler, "mpi_file_create_errhandler", "MPI_FILE_CREATE_ERRHANDLER")
F08_NAME(mpi_file_create_errhandler, "mpi", "_file_create_errhandler_f08_")
static void f_mpi_file_set_errhandler(MPI_Fint *file, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_set_errhandler)(TO_C(File, *file), TO_C(Errhandler, *errhandler)); }
SPELLINGS(mpi_file_set_errhandler, "mpi_file_set_errhandler", "MPI_FILE_SET_ERRHANDLER")
F08_NAME(mpi_file_set_errhandler, "mpi", "_file_set_errhandler_f08_")
static void f_mpi_file_get_errhandler(MPI_Fint *file, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_File_get_errhandler)(TO_C(File, *file), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_file_get_errhandler, "mpi_file_get_errhandler", "MPI_FILE_GET_ERRHANDLER")
F08_NAME(mpi_file_get_errhandler, "mpi", "_file_get_errhandler_f08_")
static void f_mpi_file_call_errhandler(MPI_Fint *fh, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_call_errhandler)(TO_C(File, *fh), *errorcode); }
SPELLINGS(mpi_file_call_errhandler, "mpi_file_call_errhandler", "MPI_FILE_CALL_ERRHANDLER")
F08_NAME(mpi_file_call_errhandler, "mpi", "_file_call_errhandler_f08_")
static void f_mpi_session_create_errhandler(Procedure *session_errhandler_fn, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Session_create_errhandler)((MPI_Session_errhandler_function *)c_callback(session_errhandler_fn, OF_SESSION), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_session_create_errhandler, "mpi_session_create_errhandler", "MPI_SESSION_CREATE_ERRHANDLER")
F08_NAME(mpi_session_create_errhandler, "mpi", "_session_create_errhandler_f08_")
static void f_mpi_session_set_errhandler(MPI_Fint *session, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_set_errhandler)(TO_C(Session, *session), TO_C(Errhandler, *errhandler)); }
SPELLINGS(mpi_session_set_errhandler, "mpi_session_set_errhandler", "MPI_SESSION_SET_ERRHANDLER")
F08_NAME(mpi_session_set_errhandler, "mpi", "_session_set_errhandler_f08_")
static void f_mpi_session_get_errhandler(MPI_Fint *session, MPI_Fint *errhandler, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Errhandler errhandler_handle = TO_C(Errhandler, *errhandler); *ierror = CALL(MPI_Session_get_errhandler)(TO_C(Session, *session), &errhandler_handle); *errhandler = TO_FORTRAN(Errhandler, errhandler_handle); }
SPELLINGS(mpi_session_get_errhandler, "mpi_session_get_errhandler", "MPI_SESSION_GET_ERRHANDLER")
F08_NAME(mpi_session_get_errhandler, "mpi", "_session_get_errhandler_f08_")
static void f_mpi_session_call_errhandler(MPI_Fint *session, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_call_errhandler)(TO_C(Session, *session), *errorcode); }
SPELLINGS(mpi_session_call_errhandler, "mpi_session_call_errhandler", "MPI_SESSION_CALL_ERRHANDLER")
F08_NAME(mpi_session_call_errhandler, "mpi", "_session_call_errhandler_f08_")
static void f_mpi_info_create(MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_handle = TO_C(Info, *info); *ierror = CALL(MPI_Info_create)(&info_handle); *info = TO_FORTRAN(Info, info_handle); }
SPELLINGS(mpi_info_create, "mpi_info_create", "MPI_INFO_CREATE")
F08_NAME(mpi_info_create, "mpi", "_info_create_f08_")
F08_NAME(mpi_info_create_env, "mpi", "_info_create_env_f08_")
static void f_mpi_info_dup(MPI_Fint *info, MPI_Fint *newinfo, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info newinfo_handle = TO_C(Info, *newinfo); *ierror = CALL(MPI_Info_dup)(TO_C(Info, *info), &newinfo_handle); *newinfo = TO_FORTRAN(Info, newinfo_handle); }
SPELLINGS(mpi_info_dup, "mpi_info_dup", "MPI_INFO_DUP")
F08_NAME(mpi_info_dup, "mpi", "_info_dup_f08_")
static void f_mpi_info_free(MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_handle = TO_C(Info, *info); *ierror = CALL(MPI_Info_free)(&info_handle); *info = TO_FORTRAN(Info, info_handle); }
SPELLINGS(mpi_info_free, "mpi_info_free", "MPI_INFO_FREE")
F08_NAME(mpi_info_free, "mpi", "_info_free_f08_")
static void f_mpi_info_set(MPI_Fint *info, char *key, char *value, MPI_Fint *ierror, size_t key_length, size_t value_length) { OPTIONAL(ierror); char *c_key = c_text(key, key_length, 1); char *c_value = c_text(value, value_length, 1); *ierror = CALL(MPI_Info_set)(TO_C(Info, *info), c_key, c_value); free(c_key); free(c_value); }
SPELLINGS(mpi_info_set, "mpi_info_set", "MPI_INFO_SET")
F08_NAME(mpi_info_set, "mpi", "_info_set_f08_")
static void f_mpi_info_delete(MPI_Fint *info, char *key, MPI_Fint *ierror, size_t key_length) { OPTIONAL(ierror); char *c_key = c_text(key, key_length, 1); *ierror = CALL(MPI_Info_delete)(TO_C(Info, *info), c_key); free(c_key); }
SPELLINGS(mpi_info_delete, "mpi_info_delete", "MPI_INFO_DELETE")
F08_NAME(mpi_info_delete, "mpi", "_info_delete_f08_")
F08_NAME(mpi_info_get_string, "mpi", "_info_get_string_f08_")
F08_NAME(mpi_info_get, "mpi", "_info_get_f08_")
static void f_mpi_info_get_valuelen(MPI_Fint *info, char *key, MPI_Fint *valuelen, MPI_Fint *flag, MPI_Fint *ierror, size_t key_length) { OPTIONAL(ierror); char *c_key = c_text(key, key_length, 1); *ierror = CALL(MPI_Info_get_valuelen)(TO_C(Info, *info), c_key, valuelen, flag); free(c_key); }
SPELLINGS(mpi_info_get_valuelen, "mpi_info_get_valuelen", "MPI_INFO_GET_VALUELEN")
F08_NAME(mpi_info_get_valuelen, "mpi", "_info_get_valuelen_f08_")
static void f_mpi_info_get_nkeys(MPI_Fint *info, MPI_Fint *nkeys, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Info_get_nkeys)(TO_C(Info, *info), nkeys); }
SPELLINGS(mpi_info_get_nkeys, "mpi_info_get_nkeys", "MPI_INFO_GET_NKEYS")
F08_NAME(mpi_info_get_nkeys, "mpi", "_info_get_nkeys_f08_")
static void f_mpi_info_get_nthkey(MPI_Fint *info, MPI_Fint *n, char *key, MPI_Fint *ierror, size_t key_length) { OPTIONAL(ierror); char c_key[LONGEST_TEXT]; *c_key = 0; *ierror = CALL(MPI_Info_get_nthkey)(TO_C(Info, *info), *n, c_key); to_fortran_text(key, key_length, c_key); }
SPELLINGS(mpi_info_get_nthkey, "mpi_info_get_nthkey", "MPI_INFO_GET_NTHKEY")
F08_NAME(mpi_info_get_nthkey, "mpi", "_info_get_nthkey_f08_")
static void f_mpi_get_version(MPI_Fint *version, MPI_Fint *subversion, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_version)(version, subversion); }
SPELLINGS(mpi_get_version, "mpi_get_version", "MPI_GET_VERSION")
F08_NAME(mpi_get_version, "mpi", "_get_version_f08_")
static void f_mpi_get_library_version(char *version, MPI_Fint *resultlen, MPI_Fint *ierror, size_t version_length) { OPTIONAL(ierror); char c_version[LONGEST_TEXT]; *c_version = 0; *ierror = CALL(MPI_Get_library_version)(c_version, resultlen); to_fortran_text(version, version_length, c_version); }
SPELLINGS(mpi_get_library_version, "mpi_get_library_version", "MPI_GET_LIBRARY_VERSION")
F08_NAME(mpi_get_library_version, "mpi", "_get_library_version_f08_")
static void f_mpi_get_processor_name(char *name, MPI_Fint *resultlen, MPI_Fint *ierror, size_t name_length) { OPTIONAL(ierror); char c_name[LONGEST_TEXT]; *c_name = 0; *ierror = CALL(MPI_Get_processor_name)(c_name, resultlen); to_fortran_text(name, name_length, c_name); }
SPELLINGS(mpi_get_processor_name, "mpi_get_processor_name", "MPI_GET_PROCESSOR_NAME")
F08_NAME(mpi_get_processor_name, "mpi", "_get_processor_name_f08_")
F08_NAME(mpi_comm_create_keyval, "mpi", "_comm_create_keyval_f08_")
static void f_mpi_comm_free_keyval(MPI_Fint *comm_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_free_keyval)(comm_keyval); }
SPELLINGS(mpi_comm_free_keyval, "mpi_comm_free_keyval", "MPI_COMM_FREE_KEYVAL")
F08_NAME(mpi_comm_free_keyval, "mpi", "_comm_free_keyval_f08_")
static void f_mpi_keyval_free(MPI_Fint *keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Keyval_free)(keyval); }
SPELLINGS(mpi_keyval_free, "mpi_keyval_free", "MPI_KEYVAL_FREE")
F08_NAME(mpi_type_create_keyval, "mpi", "_type_create_keyval_f08_")
static void f_mpi_type_free_keyval(MPI_Fint *type_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Type_free_keyval)(type_keyval); }
SPELLINGS(mpi_type_free_keyval, "mpi_type_free_keyval", "MPI_TYPE_FREE_KEYVAL")
F08_NAME(mpi_type_free_keyval, "mpi", "_type_free_keyval_f08_")
F08_NAME(mpi_win_create_keyval, "mpi", "_win_create_keyval_f08_")
static void f_mpi_win_free_keyval(MPI_Fint *win_keyval, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_free_keyval)(win_keyval); }
SPELLINGS(mpi_win_free_keyval, "mpi_win_free_keyval", "MPI_WIN_FREE_KEYVAL")
F08_NAME(mpi_win_free_keyval, "mpi", "_win_free_keyval_f08_")
F08_NAME(mpi_init, "mpi", "_init_f08_")
F08_NAME(mpi_init_thread, "mpi", "_init_thread_f08_")
static void f_mpi_finalize(MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Finalize)(); }
SPELLINGS(mpi_finalize, "mpi_finalize", "MPI_FINALIZE")
F08_NAME(mpi_finalize, "mpi", "_finalize_f08_")
static void f_mpi_initialized(MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Initialized)(flag); }
SPELLINGS(mpi_initialized, "mpi_initialized", "MPI_INITIALIZED")
F08_NAME(mpi_initialized, "mpi", "_initialized_f08_")
static void f_mpi_finalized(MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Finalized)(flag); }
SPELLINGS(mpi_finalized, "mpi_finalized", "MPI_FINALIZED")
F08_NAME(mpi_finalized, "mpi", "_finalized_f08_")
static void f_mpi_query_thread(MPI_Fint *provided, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Query_thread)(provided); }
SPELLINGS(mpi_query_thread, "mpi_query_thread", "MPI_QUERY_THREAD")
F08_NAME(mpi_query_thread, "mpi", "_query_thread_f08_")
static void f_mpi_is_thread_main(MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Is_thread_main)(flag); }
SPELLINGS(mpi_is_thread_main, "mpi_is_thread_main", "MPI_IS_THREAD_MAIN")
F08_NAME(mpi_is_thread_main, "mpi", "_is_thread_main_f08_")
static void f_mpi_abort(MPI_Fint *comm, MPI_Fint *errorcode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Abort)(TO_C(Comm, *comm), *errorcode); }
SPELLINGS(mpi_abort, "mpi_abort", "MPI_ABORT")
F08_NAME(mpi_abort, "mpi", "_abort_f08_")
static void f_mpi_comm_rank(MPI_Fint *comm, MPI_Fint *rank, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_rank)(TO_C(Comm, *comm), rank); }
SPELLINGS(mpi_comm_rank, "mpi_comm_rank", "MPI_COMM_RANK")
F08_NAME(mpi_comm_rank, "mpi", "_comm_rank_f08_")
static void f_mpi_comm_size(MPI_Fint *comm, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_size)(TO_C(Comm, *comm), size); }
SPELLINGS(mpi_comm_size, "mpi_comm_size", "MPI_COMM_SIZE")
F08_NAME(mpi_comm_size, "mpi", "_comm_size_f08_")
F08_NAME(mpi_register_datarep, "mpi", "_register_datarep_f08_")
F08_NAME(mpi_register_datarep_c, "mpi", "_register_datarep_c_f08_")
MPICH_NAME(mpi_register_datarep_c, "mpi", "_register_datarep_f08_large_")
static void f_mpi_file_iread_at(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iread_at, "mpi_file_iread_at", "MPI_FILE_IREAD_AT")
static void f_mpi_file_iread_at_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_at"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_at_f08ts, "mpi", "_file_iread_at_f08ts_")
OPEN_MPI_NAME(mpi_file_iread_at, "mpi", "_file_iread_at_f08_")
static void f_mpi_file_iread_at_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_at_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_at_c_f08ts, "mpi", "_file_iread_at_c_f08ts_")
MPICH_NAME(mpi_file_iread_at_c_f08ts, "mpi", "_file_iread_at_f08ts_large_")
static void f_mpi_file_iread_at_all(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at_all)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iread_at_all, "mpi_file_iread_at_all", "MPI_FILE_IREAD_AT_ALL")
static void f_mpi_file_iread_at_all_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_at_all"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at_all)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_at_all_f08ts, "mpi", "_file_iread_at_all_f08ts_")
OPEN_MPI_NAME(mpi_file_iread_at_all, "mpi", "_file_iread_at_all_f08_")
static void f_mpi_file_iread_at_all_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_at_all_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_at_all_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_at_all_c_f08ts, "mpi", "_file_iread_at_all_c_f08ts_")
MPICH_NAME(mpi_file_iread_at_all_c_f08ts, "mpi", "_file_iread_at_all_f08ts_large_")
static void f_mpi_file_iwrite_at(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iwrite_at, "mpi_file_iwrite_at", "MPI_FILE_IWRITE_AT")
static void f_mpi_file_iwrite_at_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_at"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_at_f08ts, "mpi", "_file_iwrite_at_f08ts_")
OPEN_MPI_NAME(mpi_file_iwrite_at, "mpi", "_file_iwrite_at_f08_")
static void f_mpi_file_iwrite_at_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_at_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_at_c_f08ts, "mpi", "_file_iwrite_at_c_f08ts_")
MPICH_NAME(mpi_file_iwrite_at_c_f08ts, "mpi", "_file_iwrite_at_f08ts_large_")
static void f_mpi_file_iwrite_at_all(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at_all)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iwrite_at_all, "mpi_file_iwrite_at_all", "MPI_FILE_IWRITE_AT_ALL")
static void f_mpi_file_iwrite_at_all_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_at_all"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at_all)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_at_all_f08ts, "mpi", "_file_iwrite_at_all_f08ts_")
OPEN_MPI_NAME(mpi_file_iwrite_at_all, "mpi", "_file_iwrite_at_all_f08_")
static void f_mpi_file_iwrite_at_all_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_at_all_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_at_all_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_at_all_c_f08ts, "mpi", "_file_iwrite_at_all_c_f08ts_")
MPICH_NAME(mpi_file_iwrite_at_all_c_f08ts, "mpi", "_file_iwrite_at_all_f08ts_large_")
static void f_mpi_file_read_at(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_at)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read_at, "mpi_file_read_at", "MPI_FILE_READ_AT")
static void f_mpi_file_read_at_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at"); *ierror = CALL(MPI_File_read_at)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_f08ts, "mpi", "_file_read_at_f08ts_")
OPEN_MPI_NAME(mpi_file_read_at, "mpi", "_file_read_at_f08_")
static void f_mpi_file_read_at_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at_c"); *ierror = CALL(MPI_File_read_at_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_c_f08ts, "mpi", "_file_read_at_c_f08ts_")
MPICH_NAME(mpi_file_read_at_c_f08ts, "mpi", "_file_read_at_f08ts_large_")
static void f_mpi_file_read_at_all(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_at_all)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read_at_all, "mpi_file_read_at_all", "MPI_FILE_READ_AT_ALL")
static void f_mpi_file_read_at_all_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at_all"); *ierror = CALL(MPI_File_read_at_all)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_all_f08ts, "mpi", "_file_read_at_all_f08ts_")
OPEN_MPI_NAME(mpi_file_read_at_all, "mpi", "_file_read_at_all_f08_")
static void f_mpi_file_read_at_all_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at_all_c"); *ierror = CALL(MPI_File_read_at_all_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_all_c_f08ts, "mpi", "_file_read_at_all_c_f08ts_")
MPICH_NAME(mpi_file_read_at_all_c_f08ts, "mpi", "_file_read_at_all_f08ts_large_")
static void f_mpi_file_read_at_all_begin(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_at_all_begin)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_read_at_all_begin, "mpi_file_read_at_all_begin", "MPI_FILE_READ_AT_ALL_BEGIN")
static void f_mpi_file_read_at_all_begin_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at_all_begin"); *ierror = CALL(MPI_File_read_at_all_begin)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_all_begin_f08ts, "mpi", "_file_read_at_all_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_read_at_all_begin, "mpi", "_file_read_at_all_begin_f08_")
static void f_mpi_file_read_at_all_begin_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_at_all_begin_c"); *ierror = CALL(MPI_File_read_at_all_begin_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_at_all_begin_c_f08ts, "mpi", "_file_read_at_all_begin_c_f08ts_")
MPICH_NAME(mpi_file_read_at_all_begin_c_f08ts, "mpi", "_file_read_at_all_begin_f08ts_large_")
static void f_mpi_file_read_at_all_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_at_all_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_read_at_all_end, "mpi_file_read_at_all_end", "MPI_FILE_READ_AT_ALL_END")
static void f_mpi_file_read_at_all_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_at_all_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_read_at_all_end_f08ts, "mpi", "_file_read_at_all_end_f08ts_")
OPEN_MPI_NAME(mpi_file_read_at_all_end, "mpi", "_file_read_at_all_end_f08_")
static void f_mpi_file_write_at(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_at)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write_at, "mpi_file_write_at", "MPI_FILE_WRITE_AT")
static void f_mpi_file_write_at_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at"); *ierror = CALL(MPI_File_write_at)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_f08ts, "mpi", "_file_write_at_f08ts_")
OPEN_MPI_NAME(mpi_file_write_at, "mpi", "_file_write_at_f08_")
static void f_mpi_file_write_at_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at_c"); *ierror = CALL(MPI_File_write_at_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_c_f08ts, "mpi", "_file_write_at_c_f08ts_")
MPICH_NAME(mpi_file_write_at_c_f08ts, "mpi", "_file_write_at_f08ts_large_")
static void f_mpi_file_write_at_all(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_at_all)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write_at_all, "mpi_file_write_at_all", "MPI_FILE_WRITE_AT_ALL")
static void f_mpi_file_write_at_all_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at_all"); *ierror = CALL(MPI_File_write_at_all)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_all_f08ts, "mpi", "_file_write_at_all_f08ts_")
OPEN_MPI_NAME(mpi_file_write_at_all, "mpi", "_file_write_at_all_f08_")
static void f_mpi_file_write_at_all_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at_all_c"); *ierror = CALL(MPI_File_write_at_all_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_all_c_f08ts, "mpi", "_file_write_at_all_c_f08ts_")
MPICH_NAME(mpi_file_write_at_all_c_f08ts, "mpi", "_file_write_at_all_f08ts_large_")
static void f_mpi_file_write_at_all_begin(MPI_Fint *fh, MPI_Offset *offset, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_at_all_begin)(TO_C(File, *fh), *offset, c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_write_at_all_begin, "mpi_file_write_at_all_begin", "MPI_FILE_WRITE_AT_ALL_BEGIN")
static void f_mpi_file_write_at_all_begin_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at_all_begin"); *ierror = CALL(MPI_File_write_at_all_begin)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_all_begin_f08ts, "mpi", "_file_write_at_all_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_write_at_all_begin, "mpi", "_file_write_at_all_begin_f08_")
static void f_mpi_file_write_at_all_begin_c_f08ts(MPI_Fint *fh, MPI_Offset *offset, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_at_all_begin_c"); *ierror = CALL(MPI_File_write_at_all_begin_c)(TO_C(File, *fh), *offset, c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_at_all_begin_c_f08ts, "mpi", "_file_write_at_all_begin_c_f08ts_")
MPICH_NAME(mpi_file_write_at_all_begin_c_f08ts, "mpi", "_file_write_at_all_begin_f08ts_large_")
static void f_mpi_file_write_at_all_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_at_all_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_write_at_all_end, "mpi_file_write_at_all_end", "MPI_FILE_WRITE_AT_ALL_END")
static void f_mpi_file_write_at_all_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_at_all_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_write_at_all_end_f08ts, "mpi", "_file_write_at_all_end_f08ts_")
OPEN_MPI_NAME(mpi_file_write_at_all_end, "mpi", "_file_write_at_all_end_f08_")
static void f_mpi_file_close(MPI_Fint *fh, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_File fh_handle = TO_C(File, *fh); *ierror = CALL(MPI_File_close)(&fh_handle); *fh = TO_FORTRAN(File, fh_handle); }
SPELLINGS(mpi_file_close, "mpi_file_close", "MPI_FILE_CLOSE")
F08_NAME(mpi_file_close, "mpi", "_file_close_f08_")
static void f_mpi_file_delete(char *filename, MPI_Fint *info, MPI_Fint *ierror, size_t filename_length) { OPTIONAL(ierror); char *c_filename = c_text(filename, filename_length, 0); *ierror = CALL(MPI_File_delete)(c_filename, TO_C(Info, *info)); free(c_filename); }
SPELLINGS(mpi_file_delete, "mpi_file_delete", "MPI_FILE_DELETE")
F08_NAME(mpi_file_delete, "mpi", "_file_delete_f08_")
static void f_mpi_file_get_amode(MPI_Fint *fh, MPI_Fint *amode, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_amode)(TO_C(File, *fh), amode); }
SPELLINGS(mpi_file_get_amode, "mpi_file_get_amode", "MPI_FILE_GET_AMODE")
F08_NAME(mpi_file_get_amode, "mpi", "_file_get_amode_f08_")
static void f_mpi_file_get_atomicity(MPI_Fint *fh, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_atomicity)(TO_C(File, *fh), flag); }
SPELLINGS(mpi_file_get_atomicity, "mpi_file_get_atomicity", "MPI_FILE_GET_ATOMICITY")
F08_NAME(mpi_file_get_atomicity, "mpi", "_file_get_atomicity_f08_")
static void f_mpi_file_get_group(MPI_Fint *fh, MPI_Fint *group, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group group_handle = TO_C(Group, *group); *ierror = CALL(MPI_File_get_group)(TO_C(File, *fh), &group_handle); *group = TO_FORTRAN(Group, group_handle); }
SPELLINGS(mpi_file_get_group, "mpi_file_get_group", "MPI_FILE_GET_GROUP")
F08_NAME(mpi_file_get_group, "mpi", "_file_get_group_f08_")
static void f_mpi_file_get_info(MPI_Fint *fh, MPI_Fint *info_used, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_used_handle = TO_C(Info, *info_used); *ierror = CALL(MPI_File_get_info)(TO_C(File, *fh), &info_used_handle); *info_used = TO_FORTRAN(Info, info_used_handle); }
SPELLINGS(mpi_file_get_info, "mpi_file_get_info", "MPI_FILE_GET_INFO")
F08_NAME(mpi_file_get_info, "mpi", "_file_get_info_f08_")
static void f_mpi_file_get_size(MPI_Fint *fh, MPI_Offset *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_size)(TO_C(File, *fh), size); }
SPELLINGS(mpi_file_get_size, "mpi_file_get_size", "MPI_FILE_GET_SIZE")
F08_NAME(mpi_file_get_size, "mpi", "_file_get_size_f08_")
static void f_mpi_file_get_type_extent(MPI_Fint *fh, MPI_Fint *datatype, MPI_Aint *extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_type_extent)(TO_C(File, *fh), TO_C(Type, *datatype), extent); }
SPELLINGS(mpi_file_get_type_extent, "mpi_file_get_type_extent", "MPI_FILE_GET_TYPE_EXTENT")
F08_NAME(mpi_file_get_type_extent, "mpi", "_file_get_type_extent_f08_")
static void f_mpi_file_get_type_extent_c_f08(MPI_Fint *fh, MPI_Fint *datatype, MPI_Count *extent, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_type_extent_c)(TO_C(File, *fh), TO_C(Type, *datatype), extent); }
F08_NAME(mpi_file_get_type_extent_c_f08, "mpi", "_file_get_type_extent_c_f08_")
MPICH_NAME(mpi_file_get_type_extent_c_f08, "mpi", "_file_get_type_extent_f08_large_")
static void f_mpi_file_get_view(MPI_Fint *fh, MPI_Offset *disp, MPI_Fint *etype, MPI_Fint *filetype, char *datarep, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); MPI_Datatype etype_handle = TO_C(Type, *etype); MPI_Datatype filetype_handle = TO_C(Type, *filetype); char c_datarep[LONGEST_TEXT]; *c_datarep = 0; *ierror = CALL(MPI_File_get_view)(TO_C(File, *fh), disp, &etype_handle, &filetype_handle, c_datarep); *etype = TO_FORTRAN(Type, etype_handle); *filetype = TO_FORTRAN(Type, filetype_handle); to_fortran_text(datarep, datarep_length, c_datarep); }
SPELLINGS(mpi_file_get_view, "mpi_file_get_view", "MPI_FILE_GET_VIEW")
F08_NAME(mpi_file_get_view, "mpi", "_file_get_view_f08_")
static void f_mpi_file_open(MPI_Fint *comm, char *filename, MPI_Fint *amode, MPI_Fint *info, MPI_Fint *fh, MPI_Fint *ierror, size_t filename_length) { OPTIONAL(ierror); char *c_filename = c_text(filename, filename_length, 0); MPI_File fh_handle = TO_C(File, *fh); *ierror = CALL(MPI_File_open)(TO_C(Comm, *comm), c_filename, *amode, TO_C(Info, *info), &fh_handle); free(c_filename); *fh = TO_FORTRAN(File, fh_handle); }
SPELLINGS(mpi_file_open, "mpi_file_open", "MPI_FILE_OPEN")
F08_NAME(mpi_file_open, "mpi", "_file_open_f08_")
static void f_mpi_file_preallocate(MPI_Fint *fh, MPI_Offset *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_preallocate)(TO_C(File, *fh), *size); }
SPELLINGS(mpi_file_preallocate, "mpi_file_preallocate", "MPI_FILE_PREALLOCATE")
F08_NAME(mpi_file_preallocate, "mpi", "_file_preallocate_f08_")
static void f_mpi_file_set_atomicity(MPI_Fint *fh, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_set_atomicity)(TO_C(File, *fh), *flag); }
SPELLINGS(mpi_file_set_atomicity, "mpi_file_set_atomicity", "MPI_FILE_SET_ATOMICITY")
F08_NAME(mpi_file_set_atomicity, "mpi", "_file_set_atomicity_f08_")
static void f_mpi_file_set_info(MPI_Fint *fh, MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_set_info)(TO_C(File, *fh), TO_C(Info, *info)); }
SPELLINGS(mpi_file_set_info, "mpi_file_set_info", "MPI_FILE_SET_INFO")
F08_NAME(mpi_file_set_info, "mpi", "_file_set_info_f08_")
static void f_mpi_file_set_size(MPI_Fint *fh, MPI_Offset *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_set_size)(TO_C(File, *fh), *size); }
SPELLINGS(mpi_file_set_size, "mpi_file_set_size", "MPI_FILE_SET_SIZE")
F08_NAME(mpi_file_set_size, "mpi", "_file_set_size_f08_")
static void f_mpi_file_set_view(MPI_Fint *fh, MPI_Offset *disp, MPI_Fint *etype, MPI_Fint *filetype, char *datarep, MPI_Fint *info, MPI_Fint *ierror, size_t datarep_length) { OPTIONAL(ierror); char *c_datarep = c_text(datarep, datarep_length, 0); *ierror = CALL(MPI_File_set_view)(TO_C(File, *fh), *disp, TO_C(Type, *etype), TO_C(Type, *filetype), c_datarep, TO_C(Info, *info)); free(c_datarep); }
SPELLINGS(mpi_file_set_view, "mpi_file_set_view", "MPI_FILE_SET_VIEW")
F08_NAME(mpi_file_set_view, "mpi", "_file_set_view_f08_")
static void f_mpi_file_sync(MPI_Fint *fh, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_sync)(TO_C(File, *fh)); }
SPELLINGS(mpi_file_sync, "mpi_file_sync", "MPI_FILE_SYNC")
F08_NAME(mpi_file_sync, "mpi", "_file_sync_f08_")
static void f_mpi_file_get_byte_offset(MPI_Fint *fh, MPI_Offset *offset, MPI_Offset *disp, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_byte_offset)(TO_C(File, *fh), *offset, disp); }
SPELLINGS(mpi_file_get_byte_offset, "mpi_file_get_byte_offset", "MPI_FILE_GET_BYTE_OFFSET")
F08_NAME(mpi_file_get_byte_offset, "mpi", "_file_get_byte_offset_f08_")
static void f_mpi_file_get_position(MPI_Fint *fh, MPI_Offset *offset, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_position)(TO_C(File, *fh), offset); }
SPELLINGS(mpi_file_get_position, "mpi_file_get_position", "MPI_FILE_GET_POSITION")
F08_NAME(mpi_file_get_position, "mpi", "_file_get_position_f08_")
static void f_mpi_file_iread(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iread, "mpi_file_iread", "MPI_FILE_IREAD")
static void f_mpi_file_iread_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_f08ts, "mpi", "_file_iread_f08ts_")
OPEN_MPI_NAME(mpi_file_iread, "mpi", "_file_iread_f08_")
static void f_mpi_file_iread_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_c_f08ts, "mpi", "_file_iread_c_f08ts_")
MPICH_NAME(mpi_file_iread_c_f08ts, "mpi", "_file_iread_f08ts_large_")
static void f_mpi_file_iread_all(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_all)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iread_all, "mpi_file_iread_all", "MPI_FILE_IREAD_ALL")
static void f_mpi_file_iread_all_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_all"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_all)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_all_f08ts, "mpi", "_file_iread_all_f08ts_")
OPEN_MPI_NAME(mpi_file_iread_all, "mpi", "_file_iread_all_f08_")
static void f_mpi_file_iread_all_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_all_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_all_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_all_c_f08ts, "mpi", "_file_iread_all_c_f08ts_")
MPICH_NAME(mpi_file_iread_all_c_f08ts, "mpi", "_file_iread_all_f08ts_large_")
static void f_mpi_file_iwrite(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iwrite, "mpi_file_iwrite", "MPI_FILE_IWRITE")
static void f_mpi_file_iwrite_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_f08ts, "mpi", "_file_iwrite_f08ts_")
OPEN_MPI_NAME(mpi_file_iwrite, "mpi", "_file_iwrite_f08_")
static void f_mpi_file_iwrite_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_c_f08ts, "mpi", "_file_iwrite_c_f08ts_")
MPICH_NAME(mpi_file_iwrite_c_f08ts, "mpi", "_file_iwrite_f08ts_large_")
static void f_mpi_file_iwrite_all(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_all)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iwrite_all, "mpi_file_iwrite_all", "MPI_FILE_IWRITE_ALL")
static void f_mpi_file_iwrite_all_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_all"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_all)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_all_f08ts, "mpi", "_file_iwrite_all_f08ts_")
OPEN_MPI_NAME(mpi_file_iwrite_all, "mpi", "_file_iwrite_all_f08_")
static void f_mpi_file_iwrite_all_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_all_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_all_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_all_c_f08ts, "mpi", "_file_iwrite_all_c_f08ts_")
MPICH_NAME(mpi_file_iwrite_all_c_f08ts, "mpi", "_file_iwrite_all_f08ts_large_")
static void f_mpi_file_read(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read, "mpi_file_read", "MPI_FILE_READ")
static void f_mpi_file_read_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read"); *ierror = CALL(MPI_File_read)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_f08ts, "mpi", "_file_read_f08ts_")
OPEN_MPI_NAME(mpi_file_read, "mpi", "_file_read_f08_")
static void f_mpi_file_read_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_c"); *ierror = CALL(MPI_File_read_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_c_f08ts, "mpi", "_file_read_c_f08ts_")
MPICH_NAME(mpi_file_read_c_f08ts, "mpi", "_file_read_f08ts_large_")
static void f_mpi_file_read_all(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_all)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read_all, "mpi_file_read_all", "MPI_FILE_READ_ALL")
static void f_mpi_file_read_all_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_all"); *ierror = CALL(MPI_File_read_all)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_all_f08ts, "mpi", "_file_read_all_f08ts_")
OPEN_MPI_NAME(mpi_file_read_all, "mpi", "_file_read_all_f08_")
static void f_mpi_file_read_all_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_all_c"); *ierror = CALL(MPI_File_read_all_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_all_c_f08ts, "mpi", "_file_read_all_c_f08ts_")
MPICH_NAME(mpi_file_read_all_c_f08ts, "mpi", "_file_read_all_f08ts_large_")
static void f_mpi_file_read_all_begin(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_all_begin)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_read_all_begin, "mpi_file_read_all_begin", "MPI_FILE_READ_ALL_BEGIN")
static void f_mpi_file_read_all_begin_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_all_begin"); *ierror = CALL(MPI_File_read_all_begin)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_all_begin_f08ts, "mpi", "_file_read_all_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_read_all_begin, "mpi", "_file_read_all_begin_f08_")
static void f_mpi_file_read_all_begin_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_all_begin_c"); *ierror = CALL(MPI_File_read_all_begin_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_all_begin_c_f08ts, "mpi", "_file_read_all_begin_c_f08ts_")
MPICH_NAME(mpi_file_read_all_begin_c_f08ts, "mpi", "_file_read_all_begin_f08ts_large_")
static void f_mpi_file_read_all_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_all_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_read_all_end, "mpi_file_read_all_end", "MPI_FILE_READ_ALL_END")
static void f_mpi_file_read_all_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_all_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_read_all_end_f08ts, "mpi", "_file_read_all_end_f08ts_")
OPEN_MPI_NAME(mpi_file_read_all_end, "mpi", "_file_read_all_end_f08_")
static void f_mpi_file_seek(MPI_Fint *fh, MPI_Offset *offset, MPI_Fint *whence, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_seek)(TO_C(File, *fh), *offset, *whence); }
SPELLINGS(mpi_file_seek, "mpi_file_seek", "MPI_FILE_SEEK")
F08_NAME(mpi_file_seek, "mpi", "_file_seek_f08_")
static void f_mpi_file_write(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write, "mpi_file_write", "MPI_FILE_WRITE")
static void f_mpi_file_write_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write"); *ierror = CALL(MPI_File_write)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_f08ts, "mpi", "_file_write_f08ts_")
OPEN_MPI_NAME(mpi_file_write, "mpi", "_file_write_f08_")
static void f_mpi_file_write_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_c"); *ierror = CALL(MPI_File_write_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_c_f08ts, "mpi", "_file_write_c_f08ts_")
MPICH_NAME(mpi_file_write_c_f08ts, "mpi", "_file_write_f08ts_large_")
static void f_mpi_file_write_all(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_all)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write_all, "mpi_file_write_all", "MPI_FILE_WRITE_ALL")
static void f_mpi_file_write_all_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_all"); *ierror = CALL(MPI_File_write_all)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_all_f08ts, "mpi", "_file_write_all_f08ts_")
OPEN_MPI_NAME(mpi_file_write_all, "mpi", "_file_write_all_f08_")
static void f_mpi_file_write_all_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_all_c"); *ierror = CALL(MPI_File_write_all_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_all_c_f08ts, "mpi", "_file_write_all_c_f08ts_")
MPICH_NAME(mpi_file_write_all_c_f08ts, "mpi", "_file_write_all_f08ts_large_")
static void f_mpi_file_write_all_begin(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_all_begin)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_write_all_begin, "mpi_file_write_all_begin", "MPI_FILE_WRITE_ALL_BEGIN")
static void f_mpi_file_write_all_begin_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_all_begin"); *ierror = CALL(MPI_File_write_all_begin)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_all_begin_f08ts, "mpi", "_file_write_all_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_write_all_begin, "mpi", "_file_write_all_begin_f08_")
static void f_mpi_file_write_all_begin_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_all_begin_c"); *ierror = CALL(MPI_File_write_all_begin_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_all_begin_c_f08ts, "mpi", "_file_write_all_begin_c_f08ts_")
MPICH_NAME(mpi_file_write_all_begin_c_f08ts, "mpi", "_file_write_all_begin_f08ts_large_")
static void f_mpi_file_write_all_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_all_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_write_all_end, "mpi_file_write_all_end", "MPI_FILE_WRITE_ALL_END")
static void f_mpi_file_write_all_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_all_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_write_all_end_f08ts, "mpi", "_file_write_all_end_f08ts_")
OPEN_MPI_NAME(mpi_file_write_all_end, "mpi", "_file_write_all_end_f08_")
static void f_mpi_file_get_position_shared(MPI_Fint *fh, MPI_Offset *offset, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_get_position_shared)(TO_C(File, *fh), offset); }
SPELLINGS(mpi_file_get_position_shared, "mpi_file_get_position_shared", "MPI_FILE_GET_POSITION_SHARED")
F08_NAME(mpi_file_get_position_shared, "mpi", "_file_get_position_shared_f08_")
static void f_mpi_file_iread_shared(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_shared)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iread_shared, "mpi_file_iread_shared", "MPI_FILE_IREAD_SHARED")
static void f_mpi_file_iread_shared_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_shared"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_shared)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_shared_f08ts, "mpi", "_file_iread_shared_f08ts_")
OPEN_MPI_NAME(mpi_file_iread_shared, "mpi", "_file_iread_shared_f08_")
static void f_mpi_file_iread_shared_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iread_shared_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iread_shared_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iread_shared_c_f08ts, "mpi", "_file_iread_shared_c_f08ts_")
MPICH_NAME(mpi_file_iread_shared_c_f08ts, "mpi", "_file_iread_shared_f08ts_large_")
static void f_mpi_file_iwrite_shared(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_shared)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_file_iwrite_shared, "mpi_file_iwrite_shared", "MPI_FILE_IWRITE_SHARED")
static void f_mpi_file_iwrite_shared_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_shared"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_shared)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_shared_f08ts, "mpi", "_file_iwrite_shared_f08ts_")
OPEN_MPI_NAME(mpi_file_iwrite_shared, "mpi", "_file_iwrite_shared_f08_")
static void f_mpi_file_iwrite_shared_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_iwrite_shared_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_File_iwrite_shared_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_file_iwrite_shared_c_f08ts, "mpi", "_file_iwrite_shared_c_f08ts_")
MPICH_NAME(mpi_file_iwrite_shared_c_f08ts, "mpi", "_file_iwrite_shared_f08ts_large_")
static void f_mpi_file_read_ordered(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_ordered)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read_ordered, "mpi_file_read_ordered", "MPI_FILE_READ_ORDERED")
static void f_mpi_file_read_ordered_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_ordered"); *ierror = CALL(MPI_File_read_ordered)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_ordered_f08ts, "mpi", "_file_read_ordered_f08ts_")
OPEN_MPI_NAME(mpi_file_read_ordered, "mpi", "_file_read_ordered_f08_")
static void f_mpi_file_read_ordered_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_ordered_c"); *ierror = CALL(MPI_File_read_ordered_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_ordered_c_f08ts, "mpi", "_file_read_ordered_c_f08ts_")
MPICH_NAME(mpi_file_read_ordered_c_f08ts, "mpi", "_file_read_ordered_f08ts_large_")
static void f_mpi_file_read_ordered_begin(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_ordered_begin)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_read_ordered_begin, "mpi_file_read_ordered_begin", "MPI_FILE_READ_ORDERED_BEGIN")
static void f_mpi_file_read_ordered_begin_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_ordered_begin"); *ierror = CALL(MPI_File_read_ordered_begin)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_ordered_begin_f08ts, "mpi", "_file_read_ordered_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_read_ordered_begin, "mpi", "_file_read_ordered_begin_f08_")
static void f_mpi_file_read_ordered_begin_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_ordered_begin_c"); *ierror = CALL(MPI_File_read_ordered_begin_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_read_ordered_begin_c_f08ts, "mpi", "_file_read_ordered_begin_c_f08ts_")
MPICH_NAME(mpi_file_read_ordered_begin_c_f08ts, "mpi", "_file_read_ordered_begin_f08ts_large_")
static void f_mpi_file_read_ordered_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_ordered_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_read_ordered_end, "mpi_file_read_ordered_end", "MPI_FILE_READ_ORDERED_END")
static void f_mpi_file_read_ordered_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_ordered_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_read_ordered_end_f08ts, "mpi", "_file_read_ordered_end_f08ts_")
OPEN_MPI_NAME(mpi_file_read_ordered_end, "mpi", "_file_read_ordered_end_f08_")
static void f_mpi_file_read_shared(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_read_shared)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_read_shared, "mpi_file_read_shared", "MPI_FILE_READ_SHARED")
static void f_mpi_file_read_shared_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_shared"); *ierror = CALL(MPI_File_read_shared)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_shared_f08ts, "mpi", "_file_read_shared_f08ts_")
OPEN_MPI_NAME(mpi_file_read_shared, "mpi", "_file_read_shared_f08_")
static void f_mpi_file_read_shared_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_read_shared_c"); *ierror = CALL(MPI_File_read_shared_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_read_shared_c_f08ts, "mpi", "_file_read_shared_c_f08ts_")
MPICH_NAME(mpi_file_read_shared_c_f08ts, "mpi", "_file_read_shared_f08ts_large_")
static void f_mpi_file_seek_shared(MPI_Fint *fh, MPI_Offset *offset, MPI_Fint *whence, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_seek_shared)(TO_C(File, *fh), *offset, *whence); }
SPELLINGS(mpi_file_seek_shared, "mpi_file_seek_shared", "MPI_FILE_SEEK_SHARED")
F08_NAME(mpi_file_seek_shared, "mpi", "_file_seek_shared_f08_")
static void f_mpi_file_write_ordered(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_ordered)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write_ordered, "mpi_file_write_ordered", "MPI_FILE_WRITE_ORDERED")
static void f_mpi_file_write_ordered_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_ordered"); *ierror = CALL(MPI_File_write_ordered)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_ordered_f08ts, "mpi", "_file_write_ordered_f08ts_")
OPEN_MPI_NAME(mpi_file_write_ordered, "mpi", "_file_write_ordered_f08_")
static void f_mpi_file_write_ordered_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_ordered_c"); *ierror = CALL(MPI_File_write_ordered_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_ordered_c_f08ts, "mpi", "_file_write_ordered_c_f08ts_")
MPICH_NAME(mpi_file_write_ordered_c_f08ts, "mpi", "_file_write_ordered_f08ts_large_")
static void f_mpi_file_write_ordered_begin(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_ordered_begin)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype)); }
SPELLINGS(mpi_file_write_ordered_begin, "mpi_file_write_ordered_begin", "MPI_FILE_WRITE_ORDERED_BEGIN")
static void f_mpi_file_write_ordered_begin_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_ordered_begin"); *ierror = CALL(MPI_File_write_ordered_begin)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_ordered_begin_f08ts, "mpi", "_file_write_ordered_begin_f08ts_")
OPEN_MPI_NAME(mpi_file_write_ordered_begin, "mpi", "_file_write_ordered_begin_f08_")
static void f_mpi_file_write_ordered_begin_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_ordered_begin_c"); *ierror = CALL(MPI_File_write_ordered_begin_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype); release_section(&c_buf); }
F08_NAME(mpi_file_write_ordered_begin_c_f08ts, "mpi", "_file_write_ordered_begin_c_f08ts_")
MPICH_NAME(mpi_file_write_ordered_begin_c_f08ts, "mpi", "_file_write_ordered_begin_f08ts_large_")
static void f_mpi_file_write_ordered_end(MPI_Fint *fh, void *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_ordered_end)(TO_C(File, *fh), c_buffer(buf), c_status(status)); }
SPELLINGS(mpi_file_write_ordered_end, "mpi_file_write_ordered_end", "MPI_FILE_WRITE_ORDERED_END")
static void f_mpi_file_write_ordered_end_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_ordered_end)(TO_C(File, *fh), first_element(buf), c_status(status)); }
F08_NAME(mpi_file_write_ordered_end_f08ts, "mpi", "_file_write_ordered_end_f08ts_")
OPEN_MPI_NAME(mpi_file_write_ordered_end, "mpi", "_file_write_ordered_end_f08_")
static void f_mpi_file_write_shared(MPI_Fint *fh, void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_File_write_shared)(TO_C(File, *fh), c_buffer(buf), *count, TO_C(Type, *datatype), c_status(status)); }
SPELLINGS(mpi_file_write_shared, "mpi_file_write_shared", "MPI_FILE_WRITE_SHARED")
static void f_mpi_file_write_shared_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_shared"); *ierror = CALL(MPI_File_write_shared)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_shared_f08ts, "mpi", "_file_write_shared_f08ts_")
OPEN_MPI_NAME(mpi_file_write_shared, "mpi", "_file_write_shared_f08_")
static void f_mpi_file_write_shared_c_f08ts(MPI_Fint *fh, const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_File_write_shared_c"); *ierror = CALL(MPI_File_write_shared_c)(TO_C(File, *fh), c_buf.address, c_buf.count, c_buf.datatype, c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_file_write_shared_c_f08ts, "mpi", "_file_write_shared_c_f08ts_")
MPICH_NAME(mpi_file_write_shared_c_f08ts, "mpi", "_file_write_shared_f08ts_large_")
static void f_mpi_send(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Send)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm)); }
SPELLINGS(mpi_send, "mpi_send", "MPI_SEND")
static void f_mpi_send_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Send"); *ierror = CALL(MPI_Send)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_send_f08ts, "mpi", "_send_f08ts_")
OPEN_MPI_NAME(mpi_send, "mpi", "_send_f08_")
static void f_mpi_send_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Send_c"); *ierror = CALL(MPI_Send_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_send_c_f08ts, "mpi", "_send_c_f08ts_")
MPICH_NAME(mpi_send_c_f08ts, "mpi", "_send_f08ts_large_")
static void f_mpi_ssend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Ssend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm)); }
SPELLINGS(mpi_ssend, "mpi_ssend", "MPI_SSEND")
static void f_mpi_ssend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ssend"); *ierror = CALL(MPI_Ssend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_ssend_f08ts, "mpi", "_ssend_f08ts_")
OPEN_MPI_NAME(mpi_ssend, "mpi", "_ssend_f08_")
static void f_mpi_ssend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ssend_c"); *ierror = CALL(MPI_Ssend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_ssend_c_f08ts, "mpi", "_ssend_c_f08ts_")
MPICH_NAME(mpi_ssend_c_f08ts, "mpi", "_ssend_f08ts_large_")
static void f_mpi_rsend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Rsend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm)); }
SPELLINGS(mpi_rsend, "mpi_rsend", "MPI_RSEND")
static void f_mpi_rsend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Rsend"); *ierror = CALL(MPI_Rsend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_rsend_f08ts, "mpi", "_rsend_f08ts_")
OPEN_MPI_NAME(mpi_rsend, "mpi", "_rsend_f08_")
static void f_mpi_rsend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Rsend_c"); *ierror = CALL(MPI_Rsend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_rsend_c_f08ts, "mpi", "_rsend_c_f08ts_")
MPICH_NAME(mpi_rsend_c_f08ts, "mpi", "_rsend_f08ts_large_")
static void f_mpi_bsend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Bsend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm)); }
SPELLINGS(mpi_bsend, "mpi_bsend", "MPI_BSEND")
static void f_mpi_bsend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Bsend"); *ierror = CALL(MPI_Bsend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_bsend_f08ts, "mpi", "_bsend_f08ts_")
OPEN_MPI_NAME(mpi_bsend, "mpi", "_bsend_f08_")
static void f_mpi_bsend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Bsend_c"); *ierror = CALL(MPI_Bsend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm)); release_section(&c_buf); }
F08_NAME(mpi_bsend_c_f08ts, "mpi", "_bsend_c_f08ts_")
MPICH_NAME(mpi_bsend_c_f08ts, "mpi", "_bsend_f08ts_large_")
static void f_mpi_recv(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Recv)(c_buffer(buf), *count, TO_C(Type, *datatype), *source, *tag, TO_C(Comm, *comm), c_status(status)); }
SPELLINGS(mpi_recv, "mpi_recv", "MPI_RECV")
static void f_mpi_recv_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Recv"); *ierror = CALL(MPI_Recv)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_recv_f08ts, "mpi", "_recv_f08ts_")
OPEN_MPI_NAME(mpi_recv, "mpi", "_recv_f08_")
static void f_mpi_recv_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Recv_c"); *ierror = CALL(MPI_Recv_c)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_recv_c_f08ts, "mpi", "_recv_c_f08ts_")
MPICH_NAME(mpi_recv_c_f08ts, "mpi", "_recv_f08ts_large_")
static void f_mpi_sendrecv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Sendrecv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), *dest, *sendtag, c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *source, *recvtag, TO_C(Comm, *comm), c_status(status)); }
SPELLINGS(mpi_sendrecv, "mpi_sendrecv", "MPI_SENDRECV")
static void f_mpi_sendrecv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_sendbuf = describe(sendbuf, *sendcount, TO_C(Type, *sendtype), "MPI_Sendrecv"); Section c_recvbuf = describe(recvbuf, *recvcount, TO_C(Type, *recvtype), "MPI_Sendrecv"); *ierror = CALL(MPI_Sendrecv)(c_sendbuf.address, c_sendbuf.count, c_sendbuf.datatype, *dest, *sendtag, c_recvbuf.address, c_recvbuf.count, c_recvbuf.datatype, *source, *recvtag, TO_C(Comm, *comm), c_status(status)); release_section(&c_sendbuf); release_section(&c_recvbuf); }
F08_NAME(mpi_sendrecv_f08ts, "mpi", "_sendrecv_f08ts_")
OPEN_MPI_NAME(mpi_sendrecv, "mpi", "_sendrecv_f08_")
static void f_mpi_sendrecv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_sendbuf = describe(sendbuf, *sendcount, TO_C(Type, *sendtype), "MPI_Sendrecv_c"); Section c_recvbuf = describe(recvbuf, *recvcount, TO_C(Type, *recvtype), "MPI_Sendrecv_c"); *ierror = CALL(MPI_Sendrecv_c)(c_sendbuf.address, c_sendbuf.count, c_sendbuf.datatype, *dest, *sendtag, c_recvbuf.address, c_recvbuf.count, c_recvbuf.datatype, *source, *recvtag, TO_C(Comm, *comm), c_status(status)); release_section(&c_sendbuf); release_section(&c_recvbuf); }
F08_NAME(mpi_sendrecv_c_f08ts, "mpi", "_sendrecv_c_f08ts_")
MPICH_NAME(mpi_sendrecv_c_f08ts, "mpi", "_sendrecv_f08ts_large_")
static void f_mpi_sendrecv_replace(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Sendrecv_replace)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), c_status(status)); }
SPELLINGS(mpi_sendrecv_replace, "mpi_sendrecv_replace", "MPI_SENDRECV_REPLACE")
static void f_mpi_sendrecv_replace_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Sendrecv_replace"); *ierror = CALL(MPI_Sendrecv_replace)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_sendrecv_replace_f08ts, "mpi", "_sendrecv_replace_f08ts_")
OPEN_MPI_NAME(mpi_sendrecv_replace, "mpi", "_sendrecv_replace_f08_")
static void f_mpi_sendrecv_replace_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Sendrecv_replace_c"); *ierror = CALL(MPI_Sendrecv_replace_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), c_status(status)); release_section(&c_buf); }
F08_NAME(mpi_sendrecv_replace_c_f08ts, "mpi", "_sendrecv_replace_c_f08ts_")
MPICH_NAME(mpi_sendrecv_replace_c_f08ts, "mpi", "_sendrecv_replace_f08ts_large_")
static void f_mpi_buffer_attach(void *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_attach)(c_buffer(buffer), *size); }
SPELLINGS(mpi_buffer_attach, "mpi_buffer_attach", "MPI_BUFFER_ATTACH")
static void f_mpi_buffer_attach_f08ts(const Descriptor *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_attach)(contiguous(buffer, "MPI_Buffer_attach"), *size); }
F08_NAME(mpi_buffer_attach_f08ts, "mpi", "_buffer_attach_f08ts_")
OPEN_MPI_NAME(mpi_buffer_attach, "mpi", "_buffer_attach_f08_")
static void f_mpi_buffer_attach_c_f08ts(const Descriptor *buffer, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_attach_c)(contiguous(buffer, "MPI_Buffer_attach_c"), *size); }
F08_NAME(mpi_buffer_attach_c_f08ts, "mpi", "_buffer_attach_c_f08ts_")
MPICH_NAME(mpi_buffer_attach_c_f08ts, "mpi", "_buffer_attach_f08ts_large_")
static void f_mpi_buffer_detach(void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); void *detached; (void)buffer_addr; *ierror = CALL(MPI_Buffer_detach)(&detached, size); }
SPELLINGS(mpi_buffer_detach, "mpi_buffer_detach", "MPI_BUFFER_DETACH")
static void f_mpi_buffer_detach_f08(void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_detach)(buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_buffer_detach_f08, "mpi", "_buffer_detach_f08_")
static void f_mpi_buffer_detach_c_f08(void *buffer_addr, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_detach_c)(buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_buffer_detach_c_f08, "mpi", "_buffer_detach_c_f08_")
MPICH_NAME(mpi_buffer_detach_c_f08, "mpi", "_buffer_detach_f08_large_")
static void f_mpi_buffer_flush(MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Buffer_flush)(); }
SPELLINGS(mpi_buffer_flush, "mpi_buffer_flush", "MPI_BUFFER_FLUSH")
F08_NAME(mpi_buffer_flush, "mpi", "_buffer_flush_f08_")
static void f_mpi_buffer_iflush(MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Buffer_iflush)(&request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_buffer_iflush, "mpi_buffer_iflush", "MPI_BUFFER_IFLUSH")
F08_NAME(mpi_buffer_iflush, "mpi", "_buffer_iflush_f08_")
static void f_mpi_comm_attach_buffer(MPI_Fint *comm, void *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_attach_buffer)(TO_C(Comm, *comm), c_buffer(buffer), *size); }
SPELLINGS(mpi_comm_attach_buffer, "mpi_comm_attach_buffer", "MPI_COMM_ATTACH_BUFFER")
static void f_mpi_comm_attach_buffer_f08ts(MPI_Fint *comm, const Descriptor *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_attach_buffer)(TO_C(Comm, *comm), contiguous(buffer, "MPI_Comm_attach_buffer"), *size); }
F08_NAME(mpi_comm_attach_buffer_f08ts, "mpi", "_comm_attach_buffer_f08ts_")
OPEN_MPI_NAME(mpi_comm_attach_buffer, "mpi", "_comm_attach_buffer_f08_")
static void f_mpi_comm_attach_buffer_c_f08ts(MPI_Fint *comm, const Descriptor *buffer, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_attach_buffer_c)(TO_C(Comm, *comm), contiguous(buffer, "MPI_Comm_attach_buffer_c"), *size); }
F08_NAME(mpi_comm_attach_buffer_c_f08ts, "mpi", "_comm_attach_buffer_c_f08ts_")
MPICH_NAME(mpi_comm_attach_buffer_c_f08ts, "mpi", "_comm_attach_buffer_f08ts_large_")
static void f_mpi_comm_detach_buffer(MPI_Fint *comm, void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); void *detached; (void)buffer_addr; *ierror = CALL(MPI_Comm_detach_buffer)(TO_C(Comm, *comm), &detached, size); }
SPELLINGS(mpi_comm_detach_buffer, "mpi_comm_detach_buffer", "MPI_COMM_DETACH_BUFFER")
static void f_mpi_comm_detach_buffer_f08(MPI_Fint *comm, void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_detach_buffer)(TO_C(Comm, *comm), buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_comm_detach_buffer_f08, "mpi", "_comm_detach_buffer_f08_")
static void f_mpi_comm_detach_buffer_c_f08(MPI_Fint *comm, void *buffer_addr, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_detach_buffer_c)(TO_C(Comm, *comm), buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_comm_detach_buffer_c_f08, "mpi", "_comm_detach_buffer_c_f08_")
MPICH_NAME(mpi_comm_detach_buffer_c_f08, "mpi", "_comm_detach_buffer_f08_large_")
static void f_mpi_comm_flush_buffer(MPI_Fint *comm, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Comm_flush_buffer)(TO_C(Comm, *comm)); }
SPELLINGS(mpi_comm_flush_buffer, "mpi_comm_flush_buffer", "MPI_COMM_FLUSH_BUFFER")
F08_NAME(mpi_comm_flush_buffer, "mpi", "_comm_flush_buffer_f08_")
static void f_mpi_comm_iflush_buffer(MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Comm_iflush_buffer)(TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_comm_iflush_buffer, "mpi_comm_iflush_buffer", "MPI_COMM_IFLUSH_BUFFER")
F08_NAME(mpi_comm_iflush_buffer, "mpi", "_comm_iflush_buffer_f08_")
static void f_mpi_session_attach_buffer(MPI_Fint *session, void *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_attach_buffer)(TO_C(Session, *session), c_buffer(buffer), *size); }
SPELLINGS(mpi_session_attach_buffer, "mpi_session_attach_buffer", "MPI_SESSION_ATTACH_BUFFER")
static void f_mpi_session_attach_buffer_f08ts(MPI_Fint *session, const Descriptor *buffer, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_attach_buffer)(TO_C(Session, *session), contiguous(buffer, "MPI_Session_attach_buffer"), *size); }
F08_NAME(mpi_session_attach_buffer_f08ts, "mpi", "_session_attach_buffer_f08ts_")
OPEN_MPI_NAME(mpi_session_attach_buffer, "mpi", "_session_attach_buffer_f08_")
static void f_mpi_session_attach_buffer_c_f08ts(MPI_Fint *session, const Descriptor *buffer, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_attach_buffer_c)(TO_C(Session, *session), contiguous(buffer, "MPI_Session_attach_buffer_c"), *size); }
F08_NAME(mpi_session_attach_buffer_c_f08ts, "mpi", "_session_attach_buffer_c_f08ts_")
MPICH_NAME(mpi_session_attach_buffer_c_f08ts, "mpi", "_session_attach_buffer_f08ts_large_")
static void f_mpi_session_detach_buffer(MPI_Fint *session, void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); void *detached; (void)buffer_addr; *ierror = CALL(MPI_Session_detach_buffer)(TO_C(Session, *session), &detached, size); }
SPELLINGS(mpi_session_detach_buffer, "mpi_session_detach_buffer", "MPI_SESSION_DETACH_BUFFER")
static void f_mpi_session_detach_buffer_f08(MPI_Fint *session, void *buffer_addr, MPI_Fint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_detach_buffer)(TO_C(Session, *session), buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_session_detach_buffer_f08, "mpi", "_session_detach_buffer_f08_")
static void f_mpi_session_detach_buffer_c_f08(MPI_Fint *session, void *buffer_addr, MPI_Count *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_detach_buffer_c)(TO_C(Session, *session), buffer_addr, size); to_fortran_buffer(buffer_addr); }
F08_NAME(mpi_session_detach_buffer_c_f08, "mpi", "_session_detach_buffer_c_f08_")
MPICH_NAME(mpi_session_detach_buffer_c_f08, "mpi", "_session_detach_buffer_f08_large_")
static void f_mpi_session_flush_buffer(MPI_Fint *session, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Session_flush_buffer)(TO_C(Session, *session)); }
SPELLINGS(mpi_session_flush_buffer, "mpi_session_flush_buffer", "MPI_SESSION_FLUSH_BUFFER")
F08_NAME(mpi_session_flush_buffer, "mpi", "_session_flush_buffer_f08_")
static void f_mpi_session_iflush_buffer(MPI_Fint *session, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Session_iflush_buffer)(TO_C(Session, *session), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_session_iflush_buffer, "mpi_session_iflush_buffer", "MPI_SESSION_IFLUSH_BUFFER")
F08_NAME(mpi_session_iflush_buffer, "mpi", "_session_iflush_buffer_f08_")
static void f_mpi_waitall(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Waitall)(*count, c_array_of_requests, c_status(array_of_statuses)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); }
SPELLINGS(mpi_waitall, "mpi_waitall", "MPI_WAITALL")
F08_NAME(mpi_waitall, "mpi", "_waitall_f08_")
static void f_mpi_testall(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *flag, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Testall)(*count, c_array_of_requests, flag, c_status(array_of_statuses)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); }
SPELLINGS(mpi_testall, "mpi_testall", "MPI_TESTALL")
F08_NAME(mpi_testall, "mpi", "_testall_f08_")
static void f_mpi_request_get_status_all(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *flag, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Request_get_status_all)(*count, c_array_of_requests, flag, c_status(array_of_statuses)); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); }
SPELLINGS(mpi_request_get_status_all, "mpi_request_get_status_all", "MPI_REQUEST_GET_STATUS_ALL")
F08_NAME(mpi_request_get_status_all, "mpi", "_request_get_status_all_f08_")
static void f_mpi_waitany(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *index, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Waitany)(*count, c_array_of_requests, index, c_status(status)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); *index += *index >= 0; }
SPELLINGS(mpi_waitany, "mpi_waitany", "MPI_WAITANY")
F08_NAME(mpi_waitany, "mpi", "_waitany_f08_")
static void f_mpi_testany(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *index, MPI_Fint *flag, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Testany)(*count, c_array_of_requests, index, flag, c_status(status)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); *index += *index >= 0; }
SPELLINGS(mpi_testany, "mpi_testany", "MPI_TESTANY")
F08_NAME(mpi_testany, "mpi", "_testany_f08_")
static void f_mpi_request_get_status_any(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *index, MPI_Fint *flag, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *count) : NULL; *ierror = CALL(MPI_Request_get_status_any)(*count, c_array_of_requests, index, flag, c_status(status)); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); *index += *index >= 0; }
SPELLINGS(mpi_request_get_status_any, "mpi_request_get_status_any", "MPI_REQUEST_GET_STATUS_ANY")
F08_NAME(mpi_request_get_status_any, "mpi", "_request_get_status_any_f08_")
static void f_mpi_waitsome(MPI_Fint *incount, MPI_Fint *array_of_requests, MPI_Fint *outcount, MPI_Fint *array_of_indices, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *incount); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *incount) : NULL; *ierror = CALL(MPI_Waitsome)(*incount, c_array_of_requests, outcount, array_of_indices, c_status(array_of_statuses)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); if (*ierror == MPI_SUCCESS || *ierror == MPI_ERR_IN_STATUS) for (int at = 0; at < *outcount; at++) { array_of_indices[at]++; } }
SPELLINGS(mpi_waitsome, "mpi_waitsome", "MPI_WAITSOME")
F08_NAME(mpi_waitsome, "mpi", "_waitsome_f08_")
static void f_mpi_testsome(MPI_Fint *incount, MPI_Fint *array_of_requests, MPI_Fint *outcount, MPI_Fint *array_of_indices, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *incount); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *incount) : NULL; *ierror = CALL(MPI_Testsome)(*incount, c_array_of_requests, outcount, array_of_indices, c_status(array_of_statuses)); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); if (*ierror == MPI_SUCCESS || *ierror == MPI_ERR_IN_STATUS) for (int at = 0; at < *outcount; at++) { array_of_indices[at]++; } }
SPELLINGS(mpi_testsome, "mpi_testsome", "MPI_TESTSOME")
F08_NAME(mpi_testsome, "mpi", "_testsome_f08_")
static void f_mpi_request_get_status_some(MPI_Fint *incount, MPI_Fint *array_of_requests, MPI_Fint *outcount, MPI_Fint *array_of_indices, MPI_Fint *array_of_statuses, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *incount); Staged *staged = ANY_STAGED ? take_staged(array_of_requests, *incount) : NULL; *ierror = CALL(MPI_Request_get_status_some)(*incount, c_array_of_requests, outcount, array_of_indices, c_status(array_of_statuses)); RELEASE_HANDLES(array_of_requests); if (staged) settle(staged, array_of_requests); if (*ierror == MPI_SUCCESS || *ierror == MPI_ERR_IN_STATUS) for (int at = 0; at < *outcount; at++) { array_of_indices[at]++; } }
SPELLINGS(mpi_request_get_status_some, "mpi_request_get_status_some", "MPI_REQUEST_GET_STATUS_SOME")
F08_NAME(mpi_request_get_status_some, "mpi", "_request_get_status_some_f08_")
F08_NAME(mpi_grequest_start, "mpi", "_grequest_start_f08_")
static void f_mpi_grequest_complete(MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Grequest_complete)(TO_C(Request, *request)); }
SPELLINGS(mpi_grequest_complete, "mpi_grequest_complete", "MPI_GREQUEST_COMPLETE")
F08_NAME(mpi_grequest_complete, "mpi", "_grequest_complete_f08_")
static void f_mpi_isend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_isend, "mpi_isend", "MPI_ISEND")
static void f_mpi_isend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Isend"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isend_f08ts, "mpi", "_isend_f08ts_")
OPEN_MPI_NAME(mpi_isend, "mpi", "_isend_f08_")
static void f_mpi_isend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Isend_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isend_c_f08ts, "mpi", "_isend_c_f08ts_")
MPICH_NAME(mpi_isend_c_f08ts, "mpi", "_isend_f08ts_large_")
static void f_mpi_issend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Issend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_issend, "mpi_issend", "MPI_ISSEND")
static void f_mpi_issend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Issend"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Issend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_issend_f08ts, "mpi", "_issend_f08ts_")
OPEN_MPI_NAME(mpi_issend, "mpi", "_issend_f08_")
static void f_mpi_issend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Issend_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Issend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_issend_c_f08ts, "mpi", "_issend_c_f08ts_")
MPICH_NAME(mpi_issend_c_f08ts, "mpi", "_issend_f08ts_large_")
static void f_mpi_irsend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irsend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_irsend, "mpi_irsend", "MPI_IRSEND")
static void f_mpi_irsend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Irsend"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irsend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_irsend_f08ts, "mpi", "_irsend_f08ts_")
OPEN_MPI_NAME(mpi_irsend, "mpi", "_irsend_f08_")
static void f_mpi_irsend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Irsend_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irsend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_irsend_c_f08ts, "mpi", "_irsend_c_f08ts_")
MPICH_NAME(mpi_irsend_c_f08ts, "mpi", "_irsend_f08ts_large_")
static void f_mpi_ibsend(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibsend)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ibsend, "mpi_ibsend", "MPI_IBSEND")
static void f_mpi_ibsend_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ibsend"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibsend)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ibsend_f08ts, "mpi", "_ibsend_f08ts_")
OPEN_MPI_NAME(mpi_ibsend, "mpi", "_ibsend_f08_")
static void f_mpi_ibsend_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ibsend_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ibsend_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ibsend_c_f08ts, "mpi", "_ibsend_c_f08ts_")
MPICH_NAME(mpi_ibsend_c_f08ts, "mpi", "_ibsend_f08ts_large_")
static void f_mpi_irecv(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irecv)(c_buffer(buf), *count, TO_C(Type, *datatype), *source, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_irecv, "mpi_irecv", "MPI_IRECV")
static void f_mpi_irecv_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Irecv"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irecv)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_irecv_f08ts, "mpi", "_irecv_f08ts_")
OPEN_MPI_NAME(mpi_irecv, "mpi", "_irecv_f08_")
static void f_mpi_irecv_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Irecv_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Irecv_c)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_irecv_c_f08ts, "mpi", "_irecv_c_f08ts_")
MPICH_NAME(mpi_irecv_c_f08ts, "mpi", "_irecv_f08ts_large_")
static void f_mpi_isendrecv(void *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, void *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv)(c_buffer(sendbuf), *sendcount, TO_C(Type, *sendtype), *dest, *sendtag, c_buffer(recvbuf), *recvcount, TO_C(Type, *recvtype), *source, *recvtag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_isendrecv, "mpi_isendrecv", "MPI_ISENDRECV")
static void f_mpi_isendrecv_f08ts(const Descriptor *sendbuf, MPI_Fint *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, const Descriptor *recvbuf, MPI_Fint *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_sendbuf = describe(sendbuf, *sendcount, TO_C(Type, *sendtype), "MPI_Isendrecv"); Section c_recvbuf = describe(recvbuf, *recvcount, TO_C(Type, *recvtype), "MPI_Isendrecv"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv)(c_sendbuf.address, c_sendbuf.count, c_sendbuf.datatype, *dest, *sendtag, c_recvbuf.address, c_recvbuf.count, c_recvbuf.datatype, *source, *recvtag, TO_C(Comm, *comm), &request_handle); release_section(&c_sendbuf); release_section(&c_recvbuf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isendrecv_f08ts, "mpi", "_isendrecv_f08ts_")
OPEN_MPI_NAME(mpi_isendrecv, "mpi", "_isendrecv_f08_")
static void f_mpi_isendrecv_c_f08ts(const Descriptor *sendbuf, MPI_Count *sendcount, MPI_Fint *sendtype, MPI_Fint *dest, MPI_Fint *sendtag, const Descriptor *recvbuf, MPI_Count *recvcount, MPI_Fint *recvtype, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_sendbuf = describe(sendbuf, *sendcount, TO_C(Type, *sendtype), "MPI_Isendrecv_c"); Section c_recvbuf = describe(recvbuf, *recvcount, TO_C(Type, *recvtype), "MPI_Isendrecv_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv_c)(c_sendbuf.address, c_sendbuf.count, c_sendbuf.datatype, *dest, *sendtag, c_recvbuf.address, c_recvbuf.count, c_recvbuf.datatype, *source, *recvtag, TO_C(Comm, *comm), &request_handle); release_section(&c_sendbuf); release_section(&c_recvbuf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isendrecv_c_f08ts, "mpi", "_isendrecv_c_f08ts_")
MPICH_NAME(mpi_isendrecv_c_f08ts, "mpi", "_isendrecv_f08ts_large_")
static void f_mpi_isendrecv_replace(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv_replace)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_isendrecv_replace, "mpi_isendrecv_replace", "MPI_ISENDRECV_REPLACE")
static void f_mpi_isendrecv_replace_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Isendrecv_replace"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv_replace)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isendrecv_replace_f08ts, "mpi", "_isendrecv_replace_f08ts_")
OPEN_MPI_NAME(mpi_isendrecv_replace, "mpi", "_isendrecv_replace_f08_")
static void f_mpi_isendrecv_replace_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *sendtag, MPI_Fint *source, MPI_Fint *recvtag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Isendrecv_replace_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Isendrecv_replace_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *sendtag, *source, *recvtag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_isendrecv_replace_c_f08ts, "mpi", "_isendrecv_replace_c_f08ts_")
MPICH_NAME(mpi_isendrecv_replace_c_f08ts, "mpi", "_isendrecv_replace_f08ts_large_")
static void f_mpi_send_init(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Send_init)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_send_init, "mpi_send_init", "MPI_SEND_INIT")
static void f_mpi_send_init_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Send_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Send_init)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_send_init_f08ts, "mpi", "_send_init_f08ts_")
OPEN_MPI_NAME(mpi_send_init, "mpi", "_send_init_f08_")
static void f_mpi_send_init_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Send_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Send_init_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_send_init_c_f08ts, "mpi", "_send_init_c_f08ts_")
MPICH_NAME(mpi_send_init_c_f08ts, "mpi", "_send_init_f08ts_large_")
static void f_mpi_ssend_init(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ssend_init)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_ssend_init, "mpi_ssend_init", "MPI_SSEND_INIT")
static void f_mpi_ssend_init_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ssend_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ssend_init)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ssend_init_f08ts, "mpi", "_ssend_init_f08ts_")
OPEN_MPI_NAME(mpi_ssend_init, "mpi", "_ssend_init_f08_")
static void f_mpi_ssend_init_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Ssend_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Ssend_init_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_ssend_init_c_f08ts, "mpi", "_ssend_init_c_f08ts_")
MPICH_NAME(mpi_ssend_init_c_f08ts, "mpi", "_ssend_init_f08ts_large_")
static void f_mpi_rsend_init(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rsend_init)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_rsend_init, "mpi_rsend_init", "MPI_RSEND_INIT")
static void f_mpi_rsend_init_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Rsend_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rsend_init)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rsend_init_f08ts, "mpi", "_rsend_init_f08ts_")
OPEN_MPI_NAME(mpi_rsend_init, "mpi", "_rsend_init_f08_")
static void f_mpi_rsend_init_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Rsend_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rsend_init_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rsend_init_c_f08ts, "mpi", "_rsend_init_c_f08ts_")
MPICH_NAME(mpi_rsend_init_c_f08ts, "mpi", "_rsend_init_f08ts_large_")
static void f_mpi_bsend_init(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bsend_init)(c_buffer(buf), *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_bsend_init, "mpi_bsend_init", "MPI_BSEND_INIT")
static void f_mpi_bsend_init_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Bsend_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bsend_init)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_bsend_init_f08ts, "mpi", "_bsend_init_f08ts_")
OPEN_MPI_NAME(mpi_bsend_init, "mpi", "_bsend_init_f08_")
static void f_mpi_bsend_init_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Bsend_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Bsend_init_c)(c_buf.address, c_buf.count, c_buf.datatype, *dest, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_bsend_init_c_f08ts, "mpi", "_bsend_init_c_f08ts_")
MPICH_NAME(mpi_bsend_init_c_f08ts, "mpi", "_bsend_init_f08ts_large_")
static void f_mpi_recv_init(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Recv_init)(c_buffer(buf), *count, TO_C(Type, *datatype), *source, *tag, TO_C(Comm, *comm), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_recv_init, "mpi_recv_init", "MPI_RECV_INIT")
static void f_mpi_recv_init_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Recv_init"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Recv_init)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_recv_init_f08ts, "mpi", "_recv_init_f08ts_")
OPEN_MPI_NAME(mpi_recv_init, "mpi", "_recv_init_f08_")
static void f_mpi_recv_init_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Recv_init_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Recv_init_c)(c_buf.address, c_buf.count, c_buf.datatype, *source, *tag, TO_C(Comm, *comm), &request_handle); release_section(&c_buf); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_recv_init_c_f08ts, "mpi", "_recv_init_c_f08ts_")
MPICH_NAME(mpi_recv_init_c_f08ts, "mpi", "_recv_init_f08ts_large_")
static void f_mpi_psend_init(void *buf, MPI_Fint *partitions, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Psend_init)(c_buffer(buf), *partitions, *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_psend_init, "mpi_psend_init", "MPI_PSEND_INIT")
static void f_mpi_psend_init_f08ts(const Descriptor *buf, MPI_Fint *partitions, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *dest, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Psend_init)(contiguous(buf, "MPI_Psend_init"), *partitions, *count, TO_C(Type, *datatype), *dest, *tag, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_psend_init_f08ts, "mpi", "_psend_init_f08ts_")
OPEN_MPI_NAME(mpi_psend_init, "mpi", "_psend_init_f08_")
static void f_mpi_precv_init(void *buf, MPI_Fint *partitions, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Precv_init)(c_buffer(buf), *partitions, *count, TO_C(Type, *datatype), *source, *tag, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_precv_init, "mpi_precv_init", "MPI_PRECV_INIT")
static void f_mpi_precv_init_f08ts(const Descriptor *buf, MPI_Fint *partitions, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *info, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Precv_init)(contiguous(buf, "MPI_Precv_init"), *partitions, *count, TO_C(Type, *datatype), *source, *tag, TO_C(Comm, *comm), TO_C(Info, *info), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_precv_init_f08ts, "mpi", "_precv_init_f08ts_")
OPEN_MPI_NAME(mpi_precv_init, "mpi", "_precv_init_f08_")
static void f_mpi_pready(MPI_Fint *partition, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pready)(*partition, TO_C(Request, *request)); }
SPELLINGS(mpi_pready, "mpi_pready", "MPI_PREADY")
F08_NAME(mpi_pready, "mpi", "_pready_f08_")
static void f_mpi_pready_range(MPI_Fint *partition_low, MPI_Fint *partition_high, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pready_range)(*partition_low, *partition_high, TO_C(Request, *request)); }
SPELLINGS(mpi_pready_range, "mpi_pready_range", "MPI_PREADY_RANGE")
F08_NAME(mpi_pready_range, "mpi", "_pready_range_f08_")
static void f_mpi_pready_list(MPI_Fint *length, MPI_Fint *array_of_partitions, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Pready_list)(*length, array_of_partitions, TO_C(Request, *request)); }
SPELLINGS(mpi_pready_list, "mpi_pready_list", "MPI_PREADY_LIST")
F08_NAME(mpi_pready_list, "mpi", "_pready_list_f08_")
static void f_mpi_parrived(MPI_Fint *request, MPI_Fint *partition, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Parrived)(TO_C(Request, *request), *partition, flag); }
SPELLINGS(mpi_parrived, "mpi_parrived", "MPI_PARRIVED")
F08_NAME(mpi_parrived, "mpi", "_parrived_f08_")
static void f_mpi_probe(MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Probe)(*source, *tag, TO_C(Comm, *comm), c_status(status)); }
SPELLINGS(mpi_probe, "mpi_probe", "MPI_PROBE")
F08_NAME(mpi_probe, "mpi", "_probe_f08_")
static void f_mpi_iprobe(MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *flag, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Iprobe)(*source, *tag, TO_C(Comm, *comm), flag, c_status(status)); }
SPELLINGS(mpi_iprobe, "mpi_iprobe", "MPI_IPROBE")
F08_NAME(mpi_iprobe, "mpi", "_iprobe_f08_")
static void f_mpi_mprobe(MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *message, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Message message_handle = TO_C(Message, *message); *ierror = CALL(MPI_Mprobe)(*source, *tag, TO_C(Comm, *comm), &message_handle, c_status(status)); *message = TO_FORTRAN(Message, message_handle); }
SPELLINGS(mpi_mprobe, "mpi_mprobe", "MPI_MPROBE")
F08_NAME(mpi_mprobe, "mpi", "_mprobe_f08_")
static void f_mpi_improbe(MPI_Fint *source, MPI_Fint *tag, MPI_Fint *comm, MPI_Fint *flag, MPI_Fint *message, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Message message_handle = TO_C(Message, *message); *ierror = CALL(MPI_Improbe)(*source, *tag, TO_C(Comm, *comm), flag, &message_handle, c_status(status)); *message = TO_FORTRAN(Message, message_handle); }
SPELLINGS(mpi_improbe, "mpi_improbe", "MPI_IMPROBE")
F08_NAME(mpi_improbe, "mpi", "_improbe_f08_")
static void f_mpi_mrecv(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Message message_handle = TO_C(Message, *message); *ierror = CALL(MPI_Mrecv)(c_buffer(buf), *count, TO_C(Type, *datatype), &message_handle, c_status(status)); *message = TO_FORTRAN(Message, message_handle); }
SPELLINGS(mpi_mrecv, "mpi_mrecv", "MPI_MRECV")
static void f_mpi_mrecv_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Mrecv"); MPI_Message message_handle = TO_C(Message, *message); *ierror = CALL(MPI_Mrecv)(c_buf.address, c_buf.count, c_buf.datatype, &message_handle, c_status(status)); release_section(&c_buf); *message = TO_FORTRAN(Message, message_handle); }
F08_NAME(mpi_mrecv_f08ts, "mpi", "_mrecv_f08ts_")
OPEN_MPI_NAME(mpi_mrecv, "mpi", "_mrecv_f08_")
static void f_mpi_mrecv_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Mrecv_c"); MPI_Message message_handle = TO_C(Message, *message); *ierror = CALL(MPI_Mrecv_c)(c_buf.address, c_buf.count, c_buf.datatype, &message_handle, c_status(status)); release_section(&c_buf); *message = TO_FORTRAN(Message, message_handle); }
F08_NAME(mpi_mrecv_c_f08ts, "mpi", "_mrecv_c_f08ts_")
MPICH_NAME(mpi_mrecv_c_f08ts, "mpi", "_mrecv_f08ts_large_")
static void f_mpi_imrecv(void *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Message message_handle = TO_C(Message, *message); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Imrecv)(c_buffer(buf), *count, TO_C(Type, *datatype), &message_handle, &request_handle); *message = TO_FORTRAN(Message, message_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_imrecv, "mpi_imrecv", "MPI_IMRECV")
static void f_mpi_imrecv_f08ts(const Descriptor *buf, MPI_Fint *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Imrecv"); MPI_Message message_handle = TO_C(Message, *message); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Imrecv)(c_buf.address, c_buf.count, c_buf.datatype, &message_handle, &request_handle); release_section(&c_buf); *message = TO_FORTRAN(Message, message_handle); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_imrecv_f08ts, "mpi", "_imrecv_f08ts_")
OPEN_MPI_NAME(mpi_imrecv, "mpi", "_imrecv_f08_")
static void f_mpi_imrecv_c_f08ts(const Descriptor *buf, MPI_Count *count, MPI_Fint *datatype, MPI_Fint *message, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_buf = describe(buf, *count, TO_C(Type, *datatype), "MPI_Imrecv_c"); MPI_Message message_handle = TO_C(Message, *message); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Imrecv_c)(c_buf.address, c_buf.count, c_buf.datatype, &message_handle, &request_handle); release_section(&c_buf); *message = TO_FORTRAN(Message, message_handle); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_imrecv_c_f08ts, "mpi", "_imrecv_c_f08ts_")
MPICH_NAME(mpi_imrecv_c_f08ts, "mpi", "_imrecv_f08ts_large_")
static void f_mpi_wait(MPI_Fint *request, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); Staged *staged = ANY_STAGED ? take_staged(request, 1) : NULL; *ierror = CALL(MPI_Wait)(&request_handle, c_status(status)); *request = TO_FORTRAN(Request, request_handle); if (staged) settle(staged, request); }
SPELLINGS(mpi_wait, "mpi_wait", "MPI_WAIT")
F08_NAME(mpi_wait, "mpi", "_wait_f08_")
static void f_mpi_test(MPI_Fint *request, MPI_Fint *flag, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); Staged *staged = ANY_STAGED ? take_staged(request, 1) : NULL; *ierror = CALL(MPI_Test)(&request_handle, flag, c_status(status)); *request = TO_FORTRAN(Request, request_handle); if (staged) settle(staged, request); }
SPELLINGS(mpi_test, "mpi_test", "MPI_TEST")
F08_NAME(mpi_test, "mpi", "_test_f08_")
static void f_mpi_request_get_status(MPI_Fint *request, MPI_Fint *flag, MPI_Fint *status, MPI_Fint *ierror) { OPTIONAL(ierror); Staged *staged = ANY_STAGED ? take_staged(request, 1) : NULL; *ierror = CALL(MPI_Request_get_status)(TO_C(Request, *request), flag, c_status(status)); if (staged) settle(staged, request); }
SPELLINGS(mpi_request_get_status, "mpi_request_get_status", "MPI_REQUEST_GET_STATUS")
F08_NAME(mpi_request_get_status, "mpi", "_request_get_status_f08_")
static void f_mpi_request_free(MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); Staged *staged = ANY_STAGED ? take_staged(request, 1) : NULL; *ierror = CALL(MPI_Request_free)(&request_handle); *request = TO_FORTRAN(Request, request_handle); if (staged) settle(staged, request); }
SPELLINGS(mpi_request_free, "mpi_request_free", "MPI_REQUEST_FREE")
F08_NAME(mpi_request_free, "mpi", "_request_free_f08_")
static void f_mpi_cancel(MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Cancel)(&request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_cancel, "mpi_cancel", "MPI_CANCEL")
F08_NAME(mpi_cancel, "mpi", "_cancel_f08_")
static void f_mpi_start(MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); if (ANY_STAGED) restage(request, 1); *ierror = CALL(MPI_Start)(&request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_start, "mpi_start", "MPI_START")
F08_NAME(mpi_start, "mpi", "_start_f08_")
static void f_mpi_startall(MPI_Fint *count, MPI_Fint *array_of_requests, MPI_Fint *ierror) { OPTIONAL(ierror); HANDLES_TO_C(Request, MPI_Request, array_of_requests, *count); if (ANY_STAGED) restage(array_of_requests, *count); *ierror = CALL(MPI_Startall)(*count, c_array_of_requests); HANDLES_TO_FORTRAN(Request, array_of_requests); RELEASE_HANDLES(array_of_requests); }
SPELLINGS(mpi_startall, "mpi_startall", "MPI_STARTALL")
F08_NAME(mpi_startall, "mpi", "_startall_f08_")
static void f_mpi_status_get_source(MPI_Fint *status, MPI_Fint *source, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_get_source)(c_status(status), source); }
SPELLINGS(mpi_status_get_source, "mpi_status_get_source", "MPI_STATUS_GET_SOURCE")
F08_NAME(mpi_status_get_source, "mpi", "_status_get_source_f08_")
static void f_mpi_status_set_source(MPI_Fint *status, MPI_Fint *source, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_source)(c_status(status), *source); }
SPELLINGS(mpi_status_set_source, "mpi_status_set_source", "MPI_STATUS_SET_SOURCE")
F08_NAME(mpi_status_set_source, "mpi", "_status_set_source_f08_")
static void f_mpi_status_get_tag(MPI_Fint *status, MPI_Fint *tag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_get_tag)(c_status(status), tag); }
SPELLINGS(mpi_status_get_tag, "mpi_status_get_tag", "MPI_STATUS_GET_TAG")
F08_NAME(mpi_status_get_tag, "mpi", "_status_get_tag_f08_")
static void f_mpi_status_set_tag(MPI_Fint *status, MPI_Fint *tag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_tag)(c_status(status), *tag); }
SPELLINGS(mpi_status_set_tag, "mpi_status_set_tag", "MPI_STATUS_SET_TAG")
F08_NAME(mpi_status_set_tag, "mpi", "_status_set_tag_f08_")
static void f_mpi_status_get_error(MPI_Fint *status, MPI_Fint *error, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_get_error)(c_status(status), error); }
SPELLINGS(mpi_status_get_error, "mpi_status_get_error", "MPI_STATUS_GET_ERROR")
F08_NAME(mpi_status_get_error, "mpi", "_status_get_error_f08_")
static void f_mpi_status_set_error(MPI_Fint *status, MPI_Fint *error, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_error)(c_status(status), *error); }
SPELLINGS(mpi_status_set_error, "mpi_status_set_error", "MPI_STATUS_SET_ERROR")
F08_NAME(mpi_status_set_error, "mpi", "_status_set_error_f08_")
static void f_mpi_test_cancelled(MPI_Fint *status, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Test_cancelled)(c_status(status), flag); }
SPELLINGS(mpi_test_cancelled, "mpi_test_cancelled", "MPI_TEST_CANCELLED")
F08_NAME(mpi_test_cancelled, "mpi", "_test_cancelled_f08_")
static void f_mpi_status_set_cancelled(MPI_Fint *status, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Status_set_cancelled)(c_status(status), *flag); }
SPELLINGS(mpi_status_set_cancelled, "mpi_status_set_cancelled", "MPI_STATUS_SET_CANCELLED")
F08_NAME(mpi_status_set_cancelled, "mpi", "_status_set_cancelled_f08_")
static void f_mpi_win_complete(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_complete)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_complete, "mpi_win_complete", "MPI_WIN_COMPLETE")
F08_NAME(mpi_win_complete, "mpi", "_win_complete_f08_")
static void f_mpi_win_fence(MPI_Fint *assert, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_fence)(*assert, TO_C(Win, *win)); }
SPELLINGS(mpi_win_fence, "mpi_win_fence", "MPI_WIN_FENCE")
F08_NAME(mpi_win_fence, "mpi", "_win_fence_f08_")
static void f_mpi_win_flush(MPI_Fint *rank, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_flush)(*rank, TO_C(Win, *win)); }
SPELLINGS(mpi_win_flush, "mpi_win_flush", "MPI_WIN_FLUSH")
F08_NAME(mpi_win_flush, "mpi", "_win_flush_f08_")
static void f_mpi_win_flush_all(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_flush_all)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_flush_all, "mpi_win_flush_all", "MPI_WIN_FLUSH_ALL")
F08_NAME(mpi_win_flush_all, "mpi", "_win_flush_all_f08_")
static void f_mpi_win_flush_local(MPI_Fint *rank, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_flush_local)(*rank, TO_C(Win, *win)); }
SPELLINGS(mpi_win_flush_local, "mpi_win_flush_local", "MPI_WIN_FLUSH_LOCAL")
F08_NAME(mpi_win_flush_local, "mpi", "_win_flush_local_f08_")
static void f_mpi_win_flush_local_all(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_flush_local_all)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_flush_local_all, "mpi_win_flush_local_all", "MPI_WIN_FLUSH_LOCAL_ALL")
F08_NAME(mpi_win_flush_local_all, "mpi", "_win_flush_local_all_f08_")
static void f_mpi_win_lock(MPI_Fint *lock_type, MPI_Fint *rank, MPI_Fint *assert, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_lock)(*lock_type, *rank, *assert, TO_C(Win, *win)); }
SPELLINGS(mpi_win_lock, "mpi_win_lock", "MPI_WIN_LOCK")
F08_NAME(mpi_win_lock, "mpi", "_win_lock_f08_")
static void f_mpi_win_lock_all(MPI_Fint *assert, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_lock_all)(*assert, TO_C(Win, *win)); }
SPELLINGS(mpi_win_lock_all, "mpi_win_lock_all", "MPI_WIN_LOCK_ALL")
F08_NAME(mpi_win_lock_all, "mpi", "_win_lock_all_f08_")
static void f_mpi_win_post(MPI_Fint *group, MPI_Fint *assert, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_post)(TO_C(Group, *group), *assert, TO_C(Win, *win)); }
SPELLINGS(mpi_win_post, "mpi_win_post", "MPI_WIN_POST")
F08_NAME(mpi_win_post, "mpi", "_win_post_f08_")
static void f_mpi_win_start(MPI_Fint *group, MPI_Fint *assert, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_start)(TO_C(Group, *group), *assert, TO_C(Win, *win)); }
SPELLINGS(mpi_win_start, "mpi_win_start", "MPI_WIN_START")
F08_NAME(mpi_win_start, "mpi", "_win_start_f08_")
static void f_mpi_win_sync(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_sync)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_sync, "mpi_win_sync", "MPI_WIN_SYNC")
F08_NAME(mpi_win_sync, "mpi", "_win_sync_f08_")
static void f_mpi_win_test(MPI_Fint *win, MPI_Fint *flag, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_test)(TO_C(Win, *win), flag); }
SPELLINGS(mpi_win_test, "mpi_win_test", "MPI_WIN_TEST")
F08_NAME(mpi_win_test, "mpi", "_win_test_f08_")
static void f_mpi_win_unlock(MPI_Fint *rank, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_unlock)(*rank, TO_C(Win, *win)); }
SPELLINGS(mpi_win_unlock, "mpi_win_unlock", "MPI_WIN_UNLOCK")
F08_NAME(mpi_win_unlock, "mpi", "_win_unlock_f08_")
static void f_mpi_win_unlock_all(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_unlock_all)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_unlock_all, "mpi_win_unlock_all", "MPI_WIN_UNLOCK_ALL")
F08_NAME(mpi_win_unlock_all, "mpi", "_win_unlock_all_f08_")
static void f_mpi_win_wait(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_wait)(TO_C(Win, *win)); }
SPELLINGS(mpi_win_wait, "mpi_win_wait", "MPI_WIN_WAIT")
F08_NAME(mpi_win_wait, "mpi", "_win_wait_f08_")
static void f_mpi_accumulate(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Accumulate)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); }
SPELLINGS(mpi_accumulate, "mpi_accumulate", "MPI_ACCUMULATE")
static void f_mpi_accumulate_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Accumulate"); *ierror = CALL(MPI_Accumulate)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_accumulate_f08ts, "mpi", "_accumulate_f08ts_")
OPEN_MPI_NAME(mpi_accumulate, "mpi", "_accumulate_f08_")
static void f_mpi_accumulate_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Accumulate_c"); *ierror = CALL(MPI_Accumulate_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_accumulate_c_f08ts, "mpi", "_accumulate_c_f08ts_")
MPICH_NAME(mpi_accumulate_c_f08ts, "mpi", "_accumulate_f08ts_large_")
static void f_mpi_compare_and_swap(void *origin_addr, void *compare_addr, void *result_addr, MPI_Fint *datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Compare_and_swap)(c_buffer(origin_addr), c_buffer(compare_addr), c_buffer(result_addr), TO_C(Type, *datatype), *target_rank, *target_disp, TO_C(Win, *win)); }
SPELLINGS(mpi_compare_and_swap, "mpi_compare_and_swap", "MPI_COMPARE_AND_SWAP")
static void f_mpi_compare_and_swap_f08ts(const Descriptor *origin_addr, const Descriptor *compare_addr, const Descriptor *result_addr, MPI_Fint *datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Compare_and_swap)(first_element(origin_addr), first_element(compare_addr), first_element(result_addr), TO_C(Type, *datatype), *target_rank, *target_disp, TO_C(Win, *win)); }
F08_NAME(mpi_compare_and_swap_f08ts, "mpi", "_compare_and_swap_f08ts_")
OPEN_MPI_NAME(mpi_compare_and_swap, "mpi", "_compare_and_swap_f08_")
static void f_mpi_fetch_and_op(void *origin_addr, void *result_addr, MPI_Fint *datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Fetch_and_op)(c_buffer(origin_addr), c_buffer(result_addr), TO_C(Type, *datatype), *target_rank, *target_disp, TO_C(Op, *op), TO_C(Win, *win)); }
SPELLINGS(mpi_fetch_and_op, "mpi_fetch_and_op", "MPI_FETCH_AND_OP")
static void f_mpi_fetch_and_op_f08ts(const Descriptor *origin_addr, const Descriptor *result_addr, MPI_Fint *datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Fetch_and_op)(first_element(origin_addr), first_element(result_addr), TO_C(Type, *datatype), *target_rank, *target_disp, TO_C(Op, *op), TO_C(Win, *win)); }
F08_NAME(mpi_fetch_and_op_f08ts, "mpi", "_fetch_and_op_f08ts_")
OPEN_MPI_NAME(mpi_fetch_and_op, "mpi", "_fetch_and_op_f08_")
static void f_mpi_get(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); }
SPELLINGS(mpi_get, "mpi_get", "MPI_GET")
static void f_mpi_get_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Get"); *ierror = CALL(MPI_Get)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_get_f08ts, "mpi", "_get_f08ts_")
OPEN_MPI_NAME(mpi_get, "mpi", "_get_f08_")
static void f_mpi_get_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Get_c"); *ierror = CALL(MPI_Get_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_get_c_f08ts, "mpi", "_get_c_f08ts_")
MPICH_NAME(mpi_get_c_f08ts, "mpi", "_get_f08ts_large_")
static void f_mpi_get_accumulate(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, void *result_addr, MPI_Fint *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Get_accumulate)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), c_buffer(result_addr), *result_count, TO_C(Type, *result_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); }
SPELLINGS(mpi_get_accumulate, "mpi_get_accumulate", "MPI_GET_ACCUMULATE")
static void f_mpi_get_accumulate_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, const Descriptor *result_addr, MPI_Fint *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Get_accumulate"); Section c_result_addr = describe(result_addr, *result_count, TO_C(Type, *result_datatype), "MPI_Get_accumulate"); *ierror = CALL(MPI_Get_accumulate)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, c_result_addr.address, c_result_addr.count, c_result_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); release_section(&c_origin_addr); release_section(&c_result_addr); }
F08_NAME(mpi_get_accumulate_f08ts, "mpi", "_get_accumulate_f08ts_")
OPEN_MPI_NAME(mpi_get_accumulate, "mpi", "_get_accumulate_f08_")
static void f_mpi_get_accumulate_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, const Descriptor *result_addr, MPI_Count *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Get_accumulate_c"); Section c_result_addr = describe(result_addr, *result_count, TO_C(Type, *result_datatype), "MPI_Get_accumulate_c"); *ierror = CALL(MPI_Get_accumulate_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, c_result_addr.address, c_result_addr.count, c_result_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win)); release_section(&c_origin_addr); release_section(&c_result_addr); }
F08_NAME(mpi_get_accumulate_c_f08ts, "mpi", "_get_accumulate_c_f08ts_")
MPICH_NAME(mpi_get_accumulate_c_f08ts, "mpi", "_get_accumulate_f08ts_large_")
static void f_mpi_put(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Put)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); }
SPELLINGS(mpi_put, "mpi_put", "MPI_PUT")
static void f_mpi_put_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Put"); *ierror = CALL(MPI_Put)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_put_f08ts, "mpi", "_put_f08ts_")
OPEN_MPI_NAME(mpi_put, "mpi", "_put_f08_")
static void f_mpi_put_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Put_c"); *ierror = CALL(MPI_Put_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win)); release_section(&c_origin_addr); }
F08_NAME(mpi_put_c_f08ts, "mpi", "_put_c_f08ts_")
MPICH_NAME(mpi_put_c_f08ts, "mpi", "_put_f08ts_large_")
static void f_mpi_raccumulate(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Raccumulate)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_raccumulate, "mpi_raccumulate", "MPI_RACCUMULATE")
static void f_mpi_raccumulate_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Raccumulate"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Raccumulate)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_raccumulate_f08ts, "mpi", "_raccumulate_f08ts_")
OPEN_MPI_NAME(mpi_raccumulate, "mpi", "_raccumulate_f08_")
static void f_mpi_raccumulate_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Raccumulate_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Raccumulate_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_raccumulate_c_f08ts, "mpi", "_raccumulate_c_f08ts_")
MPICH_NAME(mpi_raccumulate_c_f08ts, "mpi", "_raccumulate_f08ts_large_")
static void f_mpi_rget(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_rget, "mpi_rget", "MPI_RGET")
static void f_mpi_rget_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rget"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rget_f08ts, "mpi", "_rget_f08ts_")
OPEN_MPI_NAME(mpi_rget, "mpi", "_rget_f08_")
static void f_mpi_rget_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rget_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rget_c_f08ts, "mpi", "_rget_c_f08ts_")
MPICH_NAME(mpi_rget_c_f08ts, "mpi", "_rget_f08ts_large_")
static void f_mpi_rget_accumulate(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, void *result_addr, MPI_Fint *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget_accumulate)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), c_buffer(result_addr), *result_count, TO_C(Type, *result_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_rget_accumulate, "mpi_rget_accumulate", "MPI_RGET_ACCUMULATE")
static void f_mpi_rget_accumulate_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, const Descriptor *result_addr, MPI_Fint *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rget_accumulate"); Section c_result_addr = describe(result_addr, *result_count, TO_C(Type, *result_datatype), "MPI_Rget_accumulate"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget_accumulate)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, c_result_addr.address, c_result_addr.count, c_result_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); release_section(&c_result_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rget_accumulate_f08ts, "mpi", "_rget_accumulate_f08ts_")
OPEN_MPI_NAME(mpi_rget_accumulate, "mpi", "_rget_accumulate_f08_")
static void f_mpi_rget_accumulate_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, const Descriptor *result_addr, MPI_Count *result_count, MPI_Fint *result_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *op, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rget_accumulate_c"); Section c_result_addr = describe(result_addr, *result_count, TO_C(Type, *result_datatype), "MPI_Rget_accumulate_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rget_accumulate_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, c_result_addr.address, c_result_addr.count, c_result_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Op, *op), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); release_section(&c_result_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rget_accumulate_c_f08ts, "mpi", "_rget_accumulate_c_f08ts_")
MPICH_NAME(mpi_rget_accumulate_c_f08ts, "mpi", "_rget_accumulate_f08ts_large_")
static void f_mpi_rput(void *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rput)(c_buffer(origin_addr), *origin_count, TO_C(Type, *origin_datatype), *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); *request = TO_FORTRAN(Request, request_handle); }
SPELLINGS(mpi_rput, "mpi_rput", "MPI_RPUT")
static void f_mpi_rput_f08ts(const Descriptor *origin_addr, MPI_Fint *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Fint *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rput"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rput)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rput_f08ts, "mpi", "_rput_f08ts_")
OPEN_MPI_NAME(mpi_rput, "mpi", "_rput_f08_")
static void f_mpi_rput_c_f08ts(const Descriptor *origin_addr, MPI_Count *origin_count, MPI_Fint *origin_datatype, MPI_Fint *target_rank, MPI_Aint *target_disp, MPI_Count *target_count, MPI_Fint *target_datatype, MPI_Fint *win, MPI_Fint *request, MPI_Fint *ierror) { OPTIONAL(ierror); Section c_origin_addr = describe(origin_addr, *origin_count, TO_C(Type, *origin_datatype), "MPI_Rput_c"); MPI_Request request_handle = TO_C(Request, *request); *ierror = CALL(MPI_Rput_c)(c_origin_addr.address, c_origin_addr.count, c_origin_addr.datatype, *target_rank, *target_disp, *target_count, TO_C(Type, *target_datatype), TO_C(Win, *win), &request_handle); release_section(&c_origin_addr); *request = TO_FORTRAN(Request, request_handle); }
F08_NAME(mpi_rput_c_f08ts, "mpi", "_rput_c_f08ts_")
MPICH_NAME(mpi_rput_c_f08ts, "mpi", "_rput_f08ts_large_")
static void f_mpi_alloc_mem(MPI_Aint *size, MPI_Fint *info, void *baseptr, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Alloc_mem)(*size, TO_C(Info, *info), baseptr); }
SPELLINGS(mpi_alloc_mem, "mpi_alloc_mem", "MPI_ALLOC_MEM")
SPELLINGS(mpi_alloc_mem, "mpi_alloc_mem_cptr", "MPI_ALLOC_MEM_CPTR")
F08_NAME(mpi_alloc_mem, "mpi", "_alloc_mem_f08_")
static void f_mpi_free_mem(void *base, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Free_mem)(c_buffer(base)); }
SPELLINGS(mpi_free_mem, "mpi_free_mem", "MPI_FREE_MEM")
static void f_mpi_free_mem_f08ts(const Descriptor *base, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Free_mem)(first_element(base)); }
F08_NAME(mpi_free_mem_f08ts, "mpi", "_free_mem_f08ts_")
OPEN_MPI_NAME(mpi_free_mem, "mpi", "_free_mem_f08_")
static void f_mpi_win_allocate(MPI_Aint *size, MPI_Fint *disp_unit, MPI_Fint *info, MPI_Fint *comm, void *baseptr, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_allocate)(*size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), baseptr, &win_handle); *win = TO_FORTRAN(Win, win_handle); }
SPELLINGS(mpi_win_allocate, "mpi_win_allocate", "MPI_WIN_ALLOCATE")
SPELLINGS(mpi_win_allocate, "mpi_win_allocate_cptr", "MPI_WIN_ALLOCATE_CPTR")
F08_NAME(mpi_win_allocate, "mpi", "_win_allocate_f08_")
static void f_mpi_win_allocate_c_f08(MPI_Aint *size, MPI_Aint *disp_unit, MPI_Fint *info, MPI_Fint *comm, void *baseptr, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_allocate_c)(*size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), baseptr, &win_handle); *win = TO_FORTRAN(Win, win_handle); }
F08_NAME(mpi_win_allocate_c_f08, "mpi", "_win_allocate_c_f08_")
MPICH_NAME(mpi_win_allocate_c_f08, "mpi", "_win_allocate_f08_large_")
static void f_mpi_win_allocate_shared(MPI_Aint *size, MPI_Fint *disp_unit, MPI_Fint *info, MPI_Fint *comm, void *baseptr, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_allocate_shared)(*size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), baseptr, &win_handle); *win = TO_FORTRAN(Win, win_handle); }
SPELLINGS(mpi_win_allocate_shared, "mpi_win_allocate_shared", "MPI_WIN_ALLOCATE_SHARED")
SPELLINGS(mpi_win_allocate_shared, "mpi_win_allocate_shared_cptr", "MPI_WIN_ALLOCATE_SHARED_CPTR")
F08_NAME(mpi_win_allocate_shared, "mpi", "_win_allocate_shared_f08_")
static void f_mpi_win_allocate_shared_c_f08(MPI_Aint *size, MPI_Aint *disp_unit, MPI_Fint *info, MPI_Fint *comm, void *baseptr, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_allocate_shared_c)(*size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), baseptr, &win_handle); *win = TO_FORTRAN(Win, win_handle); }
F08_NAME(mpi_win_allocate_shared_c_f08, "mpi", "_win_allocate_shared_c_f08_")
MPICH_NAME(mpi_win_allocate_shared_c_f08, "mpi", "_win_allocate_shared_f08_large_")
static void f_mpi_win_attach(MPI_Fint *win, void *base, MPI_Aint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_attach)(TO_C(Win, *win), c_buffer(base), *size); }
SPELLINGS(mpi_win_attach, "mpi_win_attach", "MPI_WIN_ATTACH")
static void f_mpi_win_attach_f08ts(MPI_Fint *win, const Descriptor *base, MPI_Aint *size, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_attach)(TO_C(Win, *win), contiguous(base, "MPI_Win_attach"), *size); }
F08_NAME(mpi_win_attach_f08ts, "mpi", "_win_attach_f08ts_")
OPEN_MPI_NAME(mpi_win_attach, "mpi", "_win_attach_f08_")
static void f_mpi_win_create(void *base, MPI_Aint *size, MPI_Fint *disp_unit, MPI_Fint *info, MPI_Fint *comm, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_create)(c_buffer(base), *size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), &win_handle); *win = TO_FORTRAN(Win, win_handle); }
SPELLINGS(mpi_win_create, "mpi_win_create", "MPI_WIN_CREATE")
static void f_mpi_win_create_f08ts(const Descriptor *base, MPI_Aint *size, MPI_Fint *disp_unit, MPI_Fint *info, MPI_Fint *comm, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_create)(contiguous(base, "MPI_Win_create"), *size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), &win_handle); *win = TO_FORTRAN(Win, win_handle); }
F08_NAME(mpi_win_create_f08ts, "mpi", "_win_create_f08ts_")
OPEN_MPI_NAME(mpi_win_create, "mpi", "_win_create_f08_")
static void f_mpi_win_create_c_f08ts(const Descriptor *base, MPI_Aint *size, MPI_Aint *disp_unit, MPI_Fint *info, MPI_Fint *comm, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_create_c)(contiguous(base, "MPI_Win_create_c"), *size, *disp_unit, TO_C(Info, *info), TO_C(Comm, *comm), &win_handle); *win = TO_FORTRAN(Win, win_handle); }
F08_NAME(mpi_win_create_c_f08ts, "mpi", "_win_create_c_f08ts_")
MPICH_NAME(mpi_win_create_c_f08ts, "mpi", "_win_create_f08ts_large_")
static void f_mpi_win_create_dynamic(MPI_Fint *info, MPI_Fint *comm, MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_create_dynamic)(TO_C(Info, *info), TO_C(Comm, *comm), &win_handle); *win = TO_FORTRAN(Win, win_handle); }
SPELLINGS(mpi_win_create_dynamic, "mpi_win_create_dynamic", "MPI_WIN_CREATE_DYNAMIC")
F08_NAME(mpi_win_create_dynamic, "mpi", "_win_create_dynamic_f08_")
static void f_mpi_win_detach(MPI_Fint *win, void *base, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_detach)(TO_C(Win, *win), c_buffer(base)); }
SPELLINGS(mpi_win_detach, "mpi_win_detach", "MPI_WIN_DETACH")
static void f_mpi_win_detach_f08ts(MPI_Fint *win, const Descriptor *base, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_detach)(TO_C(Win, *win), first_element(base)); }
F08_NAME(mpi_win_detach_f08ts, "mpi", "_win_detach_f08ts_")
OPEN_MPI_NAME(mpi_win_detach, "mpi", "_win_detach_f08_")
static void f_mpi_win_free(MPI_Fint *win, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Win win_handle = TO_C(Win, *win); *ierror = CALL(MPI_Win_free)(&win_handle); *win = TO_FORTRAN(Win, win_handle); }
SPELLINGS(mpi_win_free, "mpi_win_free", "MPI_WIN_FREE")
F08_NAME(mpi_win_free, "mpi", "_win_free_f08_")
static void f_mpi_win_get_group(MPI_Fint *win, MPI_Fint *group, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Group group_handle = TO_C(Group, *group); *ierror = CALL(MPI_Win_get_group)(TO_C(Win, *win), &group_handle); *group = TO_FORTRAN(Group, group_handle); }
SPELLINGS(mpi_win_get_group, "mpi_win_get_group", "MPI_WIN_GET_GROUP")
F08_NAME(mpi_win_get_group, "mpi", "_win_get_group_f08_")
static void f_mpi_win_get_info(MPI_Fint *win, MPI_Fint *info_used, MPI_Fint *ierror) { OPTIONAL(ierror); MPI_Info info_used_handle = TO_C(Info, *info_used); *ierror = CALL(MPI_Win_get_info)(TO_C(Win, *win), &info_used_handle); *info_used = TO_FORTRAN(Info, info_used_handle); }
SPELLINGS(mpi_win_get_info, "mpi_win_get_info", "MPI_WIN_GET_INFO")
F08_NAME(mpi_win_get_info, "mpi", "_win_get_info_f08_")
static void f_mpi_win_get_name(MPI_Fint *win, char *win_name, MPI_Fint *resultlen, MPI_Fint *ierror, size_t win_name_length) { OPTIONAL(ierror); char c_win_name[LONGEST_TEXT]; *c_win_name = 0; *ierror = CALL(MPI_Win_get_name)(TO_C(Win, *win), c_win_name, resultlen); to_fortran_text(win_name, win_name_length, c_win_name); }
SPELLINGS(mpi_win_get_name, "mpi_win_get_name", "MPI_WIN_GET_NAME")
F08_NAME(mpi_win_get_name, "mpi", "_win_get_name_f08_")
static void f_mpi_win_set_info(MPI_Fint *win, MPI_Fint *info, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_set_info)(TO_C(Win, *win), TO_C(Info, *info)); }
SPELLINGS(mpi_win_set_info, "mpi_win_set_info", "MPI_WIN_SET_INFO")
F08_NAME(mpi_win_set_info, "mpi", "_win_set_info_f08_")
static void f_mpi_win_set_name(MPI_Fint *win, char *win_name, MPI_Fint *ierror, size_t win_name_length) { OPTIONAL(ierror); char *c_win_name = c_text(win_name, win_name_length, 0); *ierror = CALL(MPI_Win_set_name)(TO_C(Win, *win), c_win_name); free(c_win_name); }
SPELLINGS(mpi_win_set_name, "mpi_win_set_name", "MPI_WIN_SET_NAME")
F08_NAME(mpi_win_set_name, "mpi", "_win_set_name_f08_")
static void f_mpi_win_shared_query(MPI_Fint *win, MPI_Fint *rank, MPI_Aint *size, MPI_Fint *disp_unit, void *baseptr, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_shared_query)(TO_C(Win, *win), *rank, size, disp_unit, baseptr); }
SPELLINGS(mpi_win_shared_query, "mpi_win_shared_query", "MPI_WIN_SHARED_QUERY")
SPELLINGS(mpi_win_shared_query, "mpi_win_shared_query_cptr", "MPI_WIN_SHARED_QUERY_CPTR")
F08_NAME(mpi_win_shared_query, "mpi", "_win_shared_query_f08_")
static void f_mpi_win_shared_query_c_f08(MPI_Fint *win, MPI_Fint *rank, MPI_Aint *size, MPI_Aint *disp_unit, void *baseptr, MPI_Fint *ierror) { OPTIONAL(ierror); *ierror = CALL(MPI_Win_shared_query_c)(TO_C(Win, *win), *rank, size, disp_unit, baseptr); }
F08_NAME(mpi_win_shared_query_c_f08, "mpi", "_win_shared_query_c_f08_")
MPICH_NAME(mpi_win_shared_query_c_f08, "mpi", "_win_shared_query_f08_large_")
