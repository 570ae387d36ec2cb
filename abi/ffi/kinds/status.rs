//! Statuses.

use crate::ffi::prelude::*;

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
    /// The status itself, for the rare call that sets single fields.
    #[inline(always)]
    pub fn fields(self) -> Option<&'static mut MPI_Status> {
        self.0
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
    pub fn at(&self, index: usize) -> Result<StatusPlace> {
        if self.0 as usize == MPI_STATUSES_IGNORE {
            return Ok(StatusPlace(None));
        }
        // SAFETY: the standard obliges the caller to pass a status for each request.
        Ok(StatusPlace(Some(unsafe { &mut *self.1.non_null(self.0)?.add(index) })))
    }
}
