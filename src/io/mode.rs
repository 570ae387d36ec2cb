//! Access modes (MPI 5.0, section 14.2.1).

use crate::{Result, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode {
    pub read_only: bool,
    pub write_only: bool,
    pub read_write: bool,
    pub create: bool,
    pub exclusive: bool,
    pub delete_on_close: bool,
    pub unique_open: bool,
    pub sequential: bool,
    pub append: bool,
}

impl Mode {
    pub(super) fn check(self) -> Result<()> {
        ensure!(
            [self.read_only, self.write_only, self.read_write].iter().filter(|&&set| set).count()
                == 1,
            Amode,
            "amode needs exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY and MPI_MODE_RDWR"
        );
        ensure!(
            !(self.read_only && (self.create || self.exclusive)),
            Amode,
            "MPI_MODE_RDONLY excludes MPI_MODE_CREATE and MPI_MODE_EXCL"
        );
        ensure!(
            !(self.read_write && self.sequential),
            Amode,
            "MPI_MODE_RDWR excludes MPI_MODE_SEQUENTIAL"
        );
        Ok(())
    }
}
