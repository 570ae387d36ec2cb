/* The methods of each class on MPICH's ABI. Programs find a virtual one by its place in this order.
 * V is virtual, N is not, S is static, and C() is the place of Comm::Clone. Include mpicxx.h, not this file. */

#define STRIDE_METHODS_Errhandler(V, N, S, C) \
    V(Errhandler_Free)

#define STRIDE_METHODS_Op(V, N, S, C) \
    V(Op_Free) V(Op_Is_commutative) V(Op_Reduce_local) N(Op_Init)

#define STRIDE_METHODS_Status(V, N, S, C) \
    V(Status_Is_cancelled) V(Status_Get_elements) V(Status_Get_count) V(Status_Set_cancelled) V(Status_Set_elements) \
    N(Status_Get_source) N(Status_Set_source) N(Status_Get_tag) N(Status_Set_tag) N(Status_Get_error) \
    N(Status_Set_error)

#define STRIDE_METHODS_Info(V, N, S, C) \
    V(Info_Delete) V(Info_Get_nthkey) V(Info_Free) V(Info_Set) V(Info_Get_valuelen) V(Info_Get) V(Info_Get_nkeys) \
    S(Info_Create) N(Info_Dup)

#define STRIDE_METHODS_Group(V, N, S, C) \
    V(Group_Excl) V(Group_Get_rank) V(Group_Free) V(Group_Range_excl) V(Group_Range_incl) V(Group_Incl) \
    V(Group_Get_size) S(Group_Union) S(Group_Intersect) S(Group_Difference) S(Group_Compare) S(Group_Translate_ranks)

#define STRIDE_METHODS_Datatype(V, N, S, C) \
    V(Datatype_Commit) V(Datatype_Free) V(Datatype_Create_indexed) V(Datatype_Create_contiguous) \
    V(Datatype_Create_vector) V(Datatype_Pack_size) V(Datatype_Pack) V(Datatype_Get_size) V(Datatype_Get_envelope) \
    V(Datatype_Create_hvector) V(Datatype_Create_resized) V(Datatype_Create_indexed_block) \
    V(Datatype_Pack_external_size) V(Datatype_Create_hindexed) V(Datatype_Get_attr) V(Datatype_Get_true_extent) \
    V(Datatype_Create_darray) V(Datatype_Get_contents) V(Datatype_Set_attr) V(Datatype_Set_name) \
    V(Datatype_Create_subarray) V(Datatype_Unpack_external) V(Datatype_Pack_external) V(Datatype_Get_extent) \
    V(Datatype_Delete_attr) V(Datatype_Get_name) S(Datatype_Create_keyval) S(Datatype_Free_keyval) \
    S(Datatype_NULL_COPY_FN) S(Datatype_DUP_FN) S(Datatype_NULL_DELETE_FN) N(Datatype_Dup) S(Datatype_Create_struct) \
    S(Datatype_Create_f90_integer) S(Datatype_Create_f90_real) S(Datatype_Create_f90_complex) S(Datatype_Match_size) \
    N(Datatype_Unpack)

#define STRIDE_METHODS_Request(V, N, S, C) \
    V(Request_Free) V(Request_Wait_status) V(Request_Wait) V(Request_Test_status) V(Request_Test) V(Request_Cancel) \
    V(Request_Get_status_status) V(Request_Get_status) S(Request_Waitany_status) S(Request_Waitany) \
    S(Request_Testany_status) S(Request_Testany) S(Request_Waitall_status) S(Request_Waitall) S(Request_Testall_status) \
    S(Request_Testall) S(Request_Waitsome_status) S(Request_Waitsome) S(Request_Testsome_status) S(Request_Testsome)

#define STRIDE_METHODS_Prequest(V, N, S, C) \
    V(Prequest_Start) S(Prequest_Startall)

#define STRIDE_METHODS_Grequest(V, N, S, C) \
    V(Grequest_Complete) S(Grequest_Start)

#define STRIDE_METHODS_Comm(V, N, S, C) \
    V(Comm_Get_group) V(Comm_Get_rank) V(Comm_Bsend_init) V(Comm_Ssend_init) V(Comm_Is_inter) V(Comm_Rsend_init) \
    V(Comm_Ibsend) V(Comm_Abort) V(Comm_Free) V(Comm_Send_init) V(Comm_Recv_status) V(Comm_Recv) V(Comm_Sendrecv_status) \
    V(Comm_Sendrecv) V(Comm_Sendrecv_replace_status) V(Comm_Sendrecv_replace) V(Comm_Get_topology) V(Comm_Isend) \
    V(Comm_Probe_status) V(Comm_Probe) V(Comm_Get_size) V(Comm_Issend) V(Comm_Set_errhandler) V(Comm_Send) \
    V(Comm_Irsend) V(Comm_Ssend) V(Comm_Recv_init) V(Comm_Iprobe_status) V(Comm_Iprobe) V(Comm_Bsend) V(Comm_Irecv) \
    V(Comm_Get_errhandler) V(Comm_Rsend) V(Comm_Gatherv) V(Comm_Disconnect) V(Comm_Allreduce) V(Comm_Alltoallw) \
    V(Comm_Alltoall) V(Comm_Get_attr) V(Comm_Barrier) V(Comm_Bcast) V(Comm_Set_attr) V(Comm_Set_name) V(Comm_Alltoallv) \
    V(Comm_Reduce_scatter) V(Comm_Scatter) V(Comm_Gather) V(Comm_Reduce) V(Comm_Allgather) V(Comm_Delete_attr) \
    V(Comm_Scatterv) V(Comm_Get_name) V(Comm_Allgatherv) C() V(Comm_Call_errhandler) V(Comm_Reduce_scatter_block) \
    S(Comm_Create_keyval) S(Comm_Free_keyval) S(Comm_NULL_COPY_FN) S(Comm_DUP_FN) S(Comm_NULL_DELETE_FN) \
    S(Comm_Create_errhandler) S(Comm_Compare) S(Comm_Get_parent) S(Comm_Join)

#define STRIDE_METHODS_Intercomm(V, N, S, C) \
    V(Intercomm_Clone) V(Intercomm_Merge) V(Intercomm_Get_remote_group) V(Intercomm_Get_remote_size) V(Intercomm_Split) \
    N(Intercomm_Dup) N(Intercomm_Create)

#define STRIDE_METHODS_Intracomm(V, N, S, C) \
    V(Intracomm_Clone) V(Intracomm_Create_intercomm) V(Intracomm_Split) V(Intracomm_Create_graph) \
    V(Intracomm_Create_cart) V(Intracomm_Create) V(Intracomm_Scan) V(Intracomm_Exscan) V(Intracomm_Accept) \
    V(Intracomm_Connect) N(Intracomm_Dup) N(Intracomm_Spawn) N(Intracomm_Spawn_multiple) N(Intracomm_Spawn_codes) \
    N(Intracomm_Spawn_multiple_codes)

#define STRIDE_METHODS_Cartcomm(V, N, S, C) \
    V(Cartcomm_Clone) V(Cartcomm_Get_coords) V(Cartcomm_Get_cart_rank) V(Cartcomm_Get_dim) V(Cartcomm_Get_topo) \
    V(Cartcomm_Map) V(Cartcomm_Sub) V(Cartcomm_Shift) N(Cartcomm_Dup)

#define STRIDE_METHODS_Graphcomm(V, N, S, C) \
    V(Graphcomm_Clone) V(Graphcomm_Get_dims) V(Graphcomm_Get_topo) V(Graphcomm_Map) V(Graphcomm_Get_neighbors) \
    V(Graphcomm_Get_neighbors_count) N(Graphcomm_Dup)

#define STRIDE_METHODS_Win(V, N, S, C) \
    V(Win_Get_group) V(Win_Fence) V(Win_Start) V(Win_Free) V(Win_Put) V(Win_Wait) V(Win_Test) V(Win_Get) V(Win_Get_attr) \
    V(Win_Set_attr) V(Win_Complete) V(Win_Set_errhandler) V(Win_Set_name) V(Win_Accumulate) V(Win_Post) V(Win_Unlock) \
    V(Win_Delete_attr) V(Win_Lock) V(Win_Get_errhandler) V(Win_Get_name) V(Win_Call_errhandler) S(Win_Create_keyval) \
    S(Win_Free_keyval) S(Win_NULL_COPY_FN) S(Win_DUP_FN) S(Win_NULL_DELETE_FN) S(Win_Create_errhandler) S(Win_Create)

#define STRIDE_METHODS_File(V, N, S, C) \
    V(File_Get_type_extent) V(File_Read_ordered_end_status) V(File_Read_ordered_end) V(File_Seek_shared) \
    V(File_Read_ordered_status) V(File_Read_ordered) V(File_Iread_shared) V(File_Get_info) V(File_Write_ordered_begin) \
    V(File_Set_info) V(File_Write_ordered_status) V(File_Write_ordered) V(File_Sync) V(File_Read_status) V(File_Read) \
    V(File_Write_all_status) V(File_Write_all) V(File_Get_size) V(File_Write_all_end_status) V(File_Write_all_end) \
    V(File_Read_ordered_begin) V(File_Iread_at) V(File_Write_at_all_end_status) V(File_Write_at_all_end) \
    V(File_Get_position_shared) V(File_Write_shared_status) V(File_Write_shared) V(File_Iwrite_at) V(File_Get_view) \
    V(File_Write_all_begin) V(File_Read_all_end_status) V(File_Read_all_end) V(File_Get_byte_offset) V(File_Iread) \
    V(File_Read_at_all_end_status) V(File_Read_at_all_end) V(File_Write_at_status) V(File_Write_at) \
    V(File_Write_at_all_begin) V(File_Get_errhandler) V(File_Get_amode) V(File_Set_atomicity) V(File_Get_group) \
    V(File_Get_position) V(File_Seek) V(File_Read_all_begin) V(File_Read_at_all_begin) V(File_Read_all_status) \
    V(File_Read_all) V(File_Preallocate) V(File_Read_at_all_status) V(File_Read_at_all) V(File_Read_shared_status) \
    V(File_Read_shared) V(File_Iwrite) V(File_Iwrite_shared) V(File_Set_errhandler) V(File_Write_at_all_status) \
    V(File_Write_at_all) V(File_Set_size) V(File_Set_view) V(File_Read_at_status) V(File_Read_at) V(File_Close) \
    V(File_Write_ordered_end_status) V(File_Write_ordered_end) V(File_Write_status) V(File_Write) V(File_Get_atomicity) \
    V(File_Call_errhandler) S(File_Create_errhandler) S(File_Open) S(File_Delete)
