/* The methods of each class on Open MPI's ABI. Programs find a virtual one by its place in this order.
 * V is virtual, N is not, S is static, and C() is the place of Comm::Clone. Include mpicxx.h, not this file. */

#define STRIDE_METHODS_Errhandler(V, N, S, C) \
    V(Errhandler_Free)

#define STRIDE_METHODS_Op(V, N, S, C) \
    V(Op_Init) V(Op_Free) V(Op_Reduce_local) V(Op_Is_commutative)

#define STRIDE_METHODS_Status(V, N, S, C) \
    V(Status_Get_count) V(Status_Is_cancelled) V(Status_Get_elements) V(Status_Get_source) V(Status_Set_source) \
    V(Status_Get_tag) V(Status_Set_tag) V(Status_Get_error) V(Status_Set_error) V(Status_Set_elements) \
    V(Status_Set_cancelled)

#define STRIDE_METHODS_Info(V, N, S, C) \
    V(Info_Delete) V(Info_Dup) V(Info_Free) V(Info_Get) V(Info_Get_nkeys) V(Info_Get_nthkey) V(Info_Get_valuelen) \
    V(Info_Set) S(Info_Create)

#define STRIDE_METHODS_Group(V, N, S, C) \
    V(Group_Get_size) V(Group_Get_rank) V(Group_Incl) V(Group_Excl) V(Group_Range_incl) V(Group_Range_excl) \
    V(Group_Free) S(Group_Union) S(Group_Intersect) S(Group_Difference) S(Group_Compare) S(Group_Translate_ranks)

#define STRIDE_METHODS_Datatype(V, N, S, C) \
    V(Datatype_Create_contiguous) V(Datatype_Create_vector) V(Datatype_Create_indexed) V(Datatype_Create_hindexed) \
    V(Datatype_Create_hvector) V(Datatype_Create_indexed_block) V(Datatype_Create_resized) V(Datatype_Get_size) \
    V(Datatype_Get_extent) V(Datatype_Get_true_extent) V(Datatype_Commit) V(Datatype_Free) V(Datatype_Pack) \
    V(Datatype_Unpack) V(Datatype_Pack_size) V(Datatype_Pack_external) V(Datatype_Pack_external_size) \
    V(Datatype_Unpack_external) V(Datatype_Create_subarray) V(Datatype_Create_darray) V(Datatype_Dup) \
    V(Datatype_Delete_attr) V(Datatype_Get_attr) V(Datatype_Get_contents) V(Datatype_Get_envelope) V(Datatype_Get_name) \
    V(Datatype_Set_attr) V(Datatype_Set_name) S(Datatype_Create_keyval) S(Datatype_Free_keyval) S(Datatype_NULL_COPY_FN) \
    S(Datatype_DUP_FN) S(Datatype_NULL_DELETE_FN) S(Datatype_Create_struct) S(Datatype_Create_f90_integer) \
    S(Datatype_Create_f90_real) S(Datatype_Create_f90_complex) S(Datatype_Match_size)

#define STRIDE_METHODS_Request(V, N, S, C) \
    V(Request_Wait_status) V(Request_Wait) V(Request_Test_status) V(Request_Test) V(Request_Free) V(Request_Cancel) \
    V(Request_Get_status_status) V(Request_Get_status) S(Request_Waitany_status) S(Request_Waitany) \
    S(Request_Testany_status) S(Request_Testany) S(Request_Waitall_status) S(Request_Waitall) S(Request_Testall_status) \
    S(Request_Testall) S(Request_Waitsome_status) S(Request_Waitsome) S(Request_Testsome_status) S(Request_Testsome)

#define STRIDE_METHODS_Prequest(V, N, S, C) \
    V(Prequest_Start) S(Prequest_Startall)

#define STRIDE_METHODS_Grequest(V, N, S, C) \
    V(Grequest_Complete) S(Grequest_Start)

#define STRIDE_METHODS_Comm(V, N, S, C) \
    V(Comm_Send) V(Comm_Recv_status) V(Comm_Recv) V(Comm_Bsend) V(Comm_Ssend) V(Comm_Rsend) V(Comm_Isend) V(Comm_Ibsend) \
    V(Comm_Issend) V(Comm_Irsend) V(Comm_Irecv) V(Comm_Iprobe_status) V(Comm_Iprobe) V(Comm_Probe_status) V(Comm_Probe) \
    V(Comm_Send_init) V(Comm_Bsend_init) V(Comm_Ssend_init) V(Comm_Rsend_init) V(Comm_Recv_init) V(Comm_Sendrecv_status) \
    V(Comm_Sendrecv) V(Comm_Sendrecv_replace_status) V(Comm_Sendrecv_replace) V(Comm_Get_group) V(Comm_Get_size) \
    V(Comm_Get_rank) C() V(Comm_Free) V(Comm_Is_inter) V(Comm_Barrier) V(Comm_Bcast) V(Comm_Gather) V(Comm_Gatherv) \
    V(Comm_Scatter) V(Comm_Scatterv) V(Comm_Allgather) V(Comm_Allgatherv) V(Comm_Alltoall) V(Comm_Alltoallv) \
    V(Comm_Alltoallw) V(Comm_Reduce) V(Comm_Allreduce) V(Comm_Reduce_scatter) V(Comm_Disconnect) V(Comm_Get_name) \
    V(Comm_Set_name) V(Comm_Get_topology) V(Comm_Abort) V(Comm_Set_errhandler) V(Comm_Get_errhandler) V(Comm_Set_attr) \
    V(Comm_Get_attr) V(Comm_Delete_attr) S(Comm_Create_keyval) S(Comm_Free_keyval) S(Comm_NULL_COPY_FN) S(Comm_DUP_FN) \
    S(Comm_NULL_DELETE_FN) N(Comm_Call_errhandler) S(Comm_Create_errhandler) N(Comm_Reduce_scatter_block) \
    S(Comm_Compare) S(Comm_Get_parent) S(Comm_Join)

#define STRIDE_METHODS_Intercomm(V, N, S, C) \
    V(Intercomm_Clone) V(Intercomm_Get_remote_size) V(Intercomm_Get_remote_group) V(Intercomm_Merge) V(Intercomm_Create) \
    V(Intercomm_Split) N(Intercomm_Dup)

#define STRIDE_METHODS_Intracomm(V, N, S, C) \
    V(Intracomm_Clone) V(Intracomm_Scan) V(Intracomm_Exscan) V(Intracomm_Create) V(Intracomm_Split) \
    V(Intracomm_Create_intercomm) V(Intracomm_Create_cart) V(Intracomm_Create_graph) V(Intracomm_Accept) \
    V(Intracomm_Connect) V(Intracomm_Spawn) V(Intracomm_Spawn_codes) V(Intracomm_Spawn_multiple) \
    V(Intracomm_Spawn_multiple_codes) N(Intracomm_Dup)

#define STRIDE_METHODS_Cartcomm(V, N, S, C) \
    V(Cartcomm_Clone) V(Cartcomm_Get_dim) V(Cartcomm_Get_topo) V(Cartcomm_Get_cart_rank) V(Cartcomm_Get_coords) \
    V(Cartcomm_Shift) V(Cartcomm_Sub) V(Cartcomm_Map) N(Cartcomm_Dup)

#define STRIDE_METHODS_Graphcomm(V, N, S, C) \
    V(Graphcomm_Clone) V(Graphcomm_Get_dims) V(Graphcomm_Get_topo) V(Graphcomm_Get_neighbors_count) \
    V(Graphcomm_Get_neighbors) V(Graphcomm_Map) N(Graphcomm_Dup)

#define STRIDE_METHODS_Win(V, N, S, C) \
    V(Win_Set_errhandler) V(Win_Get_errhandler) V(Win_Accumulate) V(Win_Complete) V(Win_Fence) V(Win_Free) V(Win_Get) \
    V(Win_Get_group) V(Win_Lock) V(Win_Post) V(Win_Put) V(Win_Start) V(Win_Test) V(Win_Unlock) V(Win_Wait) \
    V(Win_Call_errhandler) V(Win_Delete_attr) V(Win_Get_name) V(Win_Set_attr) V(Win_Set_name) N(Win_Get_attr) \
    S(Win_Create_keyval) S(Win_Free_keyval) S(Win_NULL_COPY_FN) S(Win_DUP_FN) S(Win_NULL_DELETE_FN) \
    S(Win_Create_errhandler) S(Win_Create)

#define STRIDE_METHODS_File(V, N, S, C) \
    N(File_Close) N(File_Set_errhandler) N(File_Get_errhandler) N(File_Call_errhandler) S(File_Create_errhandler) \
    S(File_Open) S(File_Delete) N(File_Read_status) N(File_Read) N(File_Iread) N(File_Read_at_status) N(File_Read_at) \
    N(File_Iread_at) N(File_Read_all_status) N(File_Read_all) N(File_Read_all_begin) N(File_Read_all_end_status) \
    N(File_Read_all_end) N(File_Read_at_all_status) N(File_Read_at_all) N(File_Read_at_all_begin) \
    N(File_Read_at_all_end_status) N(File_Read_at_all_end) N(File_Read_shared_status) N(File_Read_shared) \
    N(File_Iread_shared) N(File_Read_ordered_status) N(File_Read_ordered) N(File_Read_ordered_begin) \
    N(File_Read_ordered_end_status) N(File_Read_ordered_end) N(File_Write_status) N(File_Write) N(File_Iwrite) \
    N(File_Write_at_status) N(File_Write_at) N(File_Iwrite_at) N(File_Write_all_status) N(File_Write_all) \
    N(File_Write_all_begin) N(File_Write_all_end_status) N(File_Write_all_end) N(File_Write_at_all_status) \
    N(File_Write_at_all) N(File_Write_at_all_begin) N(File_Write_at_all_end_status) N(File_Write_at_all_end) \
    N(File_Write_shared_status) N(File_Write_shared) N(File_Iwrite_shared) N(File_Write_ordered_status) \
    N(File_Write_ordered) N(File_Write_ordered_begin) N(File_Write_ordered_end_status) N(File_Write_ordered_end) \
    N(File_Seek) N(File_Seek_shared) N(File_Set_size) N(File_Preallocate) N(File_Get_size) N(File_Get_position) \
    N(File_Get_position_shared) N(File_Get_byte_offset) N(File_Get_type_extent) N(File_Get_info) N(File_Set_info) \
    N(File_Sync) N(File_Get_amode) N(File_Get_group) N(File_Set_atomicity) N(File_Get_atomicity) N(File_Set_view) \
    N(File_Get_view)
