//! Statuses.

use crate::ffi::prelude::*;
use stride::progress::{ANY_SOURCE, ANY_TAG, PROC_NULL, Status};

/// The engine's form of a status that the program filled in.
pub fn status_from_c(status: &MPI_Status) -> Status {
    let source = match status.MPI_SOURCE {
        MPI_PROC_NULL => PROC_NULL,
        MPI_ANY_SOURCE => ANY_SOURCE,
        rank => rank,
    };
    let tag = if status.MPI_TAG == MPI_ANY_TAG { ANY_TAG } else { status.MPI_TAG };
    Status { source, tag, bytes: status.bytes(), cancelled: status.is_cancelled(), error: None }
}

#[inline(always)]
fn fill(place: &mut MPI_Status, status: &Status) {
    place.MPI_SOURCE = match status.source {
        PROC_NULL => MPI_PROC_NULL,
        ANY_SOURCE => MPI_ANY_SOURCE,
        rank => rank,
    };
    place.MPI_TAG = if status.tag == ANY_TAG { MPI_ANY_TAG } else { status.tag };
    place.set_hidden(status.bytes, status.cancelled);
}

fn not_ignored(raw: *const MPI_Status, parameter: Parameter) -> Result<*mut MPI_Status> {
    ensure!(raw as usize != MPI_STATUS_IGNORE, Arg, "{parameter} is MPI_STATUS_IGNORE");
    parameter.non_null(raw)
}

kind! {
    InStatus(*const MPI_Status) -> MPI_Status,
    // SAFETY: neither null nor the constant, so it is a status.
    decode: |raw, parameter| Ok(unsafe { *not_ignored(raw, parameter)? }),
}

kind! {
    InOutStatus(*mut MPI_Status) -> &'static mut MPI_Status,
    // SAFETY: neither null nor the constant, so it is a status, which the body does not keep.
    decode: |raw, parameter| Ok(unsafe { &mut *not_ignored(raw, parameter)? }),
}

/// Where a status goes, unless the caller ignores it.
pub struct StatusPlace(Option<&'static mut MPI_Status>);

kind! {
    OutStatus(*mut MPI_Status) -> StatusPlace,
    decode: |raw, parameter| StatusPlaces(raw, parameter).at(0),
}

impl StatusPlace {
    /// # Safety
    /// As for [`Kind::decode`].
    #[inline(always)]
    pub unsafe fn unless_null(raw: *mut MPI_Status) -> Option<StatusPlace> {
        if raw as usize == MPI_STATUS_IGNORE {
            return Some(StatusPlace(None));
        }
        // SAFETY: unless it is null, it is a status.
        Some(StatusPlace(Some(unsafe { raw.as_mut() }?)))
    }

    #[inline(always)]
    pub fn set_all_but_error(self, status: &Status) {
        if let Some(place) = self.0 {
            fill(place, status);
        }
    }

    /// The error is the result.
    #[inline(always)]
    pub fn set(self, status: Status) -> Result<()> {
        self.set_all_but_error(&status);
        status.error.map_or(Ok(()), Err)
    }

    #[inline(always)]
    pub fn set_with_code(self, status: &Status, code: c_int) {
        if let Some(place) = self.0 {
            fill(place, status);
            place.MPI_ERROR = code;
        }
    }

    /// What a null or inactive request reports (MPI 5.0, section 3.7.3).
    pub fn set_empty(self) -> Result<()> {
        self.set_with_code(&Status::EMPTY, MPI_SUCCESS);
        Ok(())
    }

    /// Reports a transfer that has no source and tag, as file access does.
    pub fn set_bytes(self, bytes: usize) {
        if let Some(status) = self.0 {
            status.set_hidden(bytes, false);
        }
    }
}

pub struct StatusPlaces(*mut MPI_Status, Parameter);

kind! {
    OutStatuses(*mut MPI_Status) -> StatusPlaces,
    decode: |raw, parameter| Ok(StatusPlaces(raw, parameter)),
}

impl StatusPlaces {
    #[inline(always)]
    pub fn are_ignored(&self) -> bool {
        self.0 as usize == MPI_STATUSES_IGNORE
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> Result<StatusPlace> {
        if self.are_ignored() {
            return Ok(StatusPlace(None));
        }
        // SAFETY: the standard obliges the caller to pass a status for each request.
        Ok(StatusPlace(Some(unsafe { &mut *self.1.non_null(self.0)?.add(index) })))
    }
}

/// The accessors of an ABI's `MPI_Status` that has the fields `bytes` and `cancelled`.
#[macro_export]
macro_rules! plain_status {
    () => {
        impl MPI_Status {
            pub fn bytes(&self) -> usize {
                self.bytes
            }

            pub fn is_cancelled(&self) -> bool {
                self.cancelled != 0
            }

            #[inline(always)]
            pub fn set_hidden(&mut self, bytes: usize, cancelled: bool) {
                (self.bytes, self.cancelled) = (bytes, cancelled.into());
            }
        }
    };
}
