//! The extensions that MPICH's and Intel's libraries for this ABI export.

use crate::ffi::extensions::absent;

absent! {
    MPIX_Grequest_class_allocate MPIX_Grequest_class_create MPIX_Grequest_start MPIX_Type_iov
    MPIX_Type_iov_len MPIX_Win_create_notify MPIX_Win_free_notify MPIX_Win_get_notify
    MPIX_Win_set_notify
}
