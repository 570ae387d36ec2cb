//! What programs built with MPICH's or Intel's header import besides the functions of the standard.

use crate::dup_fn;
use crate::ffi::extensions::absent;
use crate::ffi::values;

// The header declares these as pointer variables, so their values are ours to choose.
#[unsafe(no_mangle)]
static MPI_UNWEIGHTED: usize = values::MPI_UNWEIGHTED;
#[unsafe(no_mangle)]
static MPI_WEIGHTS_EMPTY: usize = values::MPI_WEIGHTS_EMPTY;
#[unsafe(no_mangle)]
static MPI_T_PVAR_ALL_HANDLES: usize = values::MPI_T_PVAR_ALL_HANDLES;

dup_fn!(MPIR_Dup_fn);

absent! {
    MPIX_Allreduce_enqueue MPIX_Allreduce_enqueue_c MPIX_Async_get_state MPIX_Async_spawn
    MPIX_Async_start MPIX_Comm_agree MPIX_Comm_create_errhandler_x MPIX_Comm_failure_ack
    MPIX_Comm_failure_get_acked MPIX_Comm_get_failed MPIX_Comm_get_stream MPIX_Comm_revoke
    MPIX_Comm_shrink MPIX_Comm_test_threadcomm MPIX_File_create_errhandler_x MPIX_Get_notify
    MPIX_Get_notify_c MPIX_Grequest_class_allocate MPIX_Grequest_class_create MPIX_Grequest_start
    MPIX_Info_set_hex MPIX_Irecv_enqueue MPIX_Irecv_enqueue_c MPIX_Isend_enqueue
    MPIX_Isend_enqueue_c MPIX_Op_create_x MPIX_Put_notify MPIX_Put_notify_c MPIX_Recv_enqueue
    MPIX_Recv_enqueue_c MPIX_Request_is_complete MPIX_Send_enqueue MPIX_Send_enqueue_c
    MPIX_Session_create_errhandler_x MPIX_Start_progress_thread MPIX_Stop_progress_thread
    MPIX_Stream_comm_create MPIX_Stream_comm_create_multiplex MPIX_Stream_create MPIX_Stream_free
    MPIX_Stream_irecv MPIX_Stream_irecv_c MPIX_Stream_isend MPIX_Stream_isend_c MPIX_Stream_progress
    MPIX_Stream_recv MPIX_Stream_recv_c MPIX_Stream_send MPIX_Stream_send_c MPIX_Threadcomm_finish
    MPIX_Threadcomm_free MPIX_Threadcomm_init MPIX_Threadcomm_start MPIX_Type_iov MPIX_Type_iov_len
    MPIX_Wait_enqueue MPIX_Waitall_enqueue MPIX_Win_create_errhandler_x MPIX_Win_create_notify
    MPIX_Win_free_notify MPIX_Win_get_notify MPIX_Win_get_notify_request MPIX_Win_set_notify
}
