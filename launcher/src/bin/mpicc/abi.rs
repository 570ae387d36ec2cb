//! The ABIs that the wrappers build for, and how one is chosen.

use std::path::Path;

pub const VARIABLE: &str = "STRIDE_ABI";
/// Holds the name of the installation's default, which an administrator may change.
const DEFAULT_FILE: &str = "share/stride-mpi/default-abi";

#[derive(PartialEq)]
pub struct Abi {
    pub name: &'static str,
    pub include: &'static str,
    /// Where the linker finds the libraries, before `lib`. Both vendors call theirs `libmpi.so`.
    pub link_directory: Option<&'static str>,
    pub library: &'static str,
    pub fortran_library: &'static str,
    /// What a library that was built for this ABI asks the loader for. The first is ours.
    pub sonames: &'static [&'static str],
}

pub static MPICH: Abi = Abi {
    name: "mpich",
    include: "include",
    link_directory: None,
    library: "mpi",
    fortran_library: "mpifort",
    sonames: &["libmpi.so.12", "libmpich.so.12", "libmpifort.so.12", "libmpichfort.so.12"],
};

pub static OPEN_MPI: Abi = Abi {
    name: "openmpi",
    include: "include/openmpi",
    link_directory: Some("lib/stride/openmpi"),
    library: "mpi",
    fortran_library: "mpi_mpifh",
    sonames: &["libmpi.so.40", "libmpi_mpifh.so.40"],
};

pub static STANDARD: Abi = Abi {
    name: "standard",
    include: "include/mpi_abi",
    link_directory: None,
    library: "mpi_abi",
    fortran_library: "mpifort_abi",
    sonames: &["libmpi_abi.so.1", "libmpifort_abi.so.1"],
};

pub static ALL: [&Abi; 3] = [&MPICH, &OPEN_MPI, &STANDARD];

impl Abi {
    /// `origin` says where the name was written.
    pub fn named(name: &str, origin: &str) -> Result<&'static Abi, String> {
        let found = ALL.into_iter().find(|abi| abi.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or(format!("{origin} is {name:?}, but it takes mpich, openmpi or standard"))
    }

    /// The choice of the environment, or else of the installation.
    pub fn by_default(prefix: &Path) -> Result<&'static Abi, String> {
        if let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) {
            return Abi::named(&name.to_string_lossy(), VARIABLE);
        }
        let file = prefix.join(DEFAULT_FILE);
        match std::fs::read_to_string(&file) {
            Ok(name) => Abi::named(&name, &file.display().to_string()),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(&MPICH),
            Err(error) => Err(format!("cannot read {}: {error}", file.display())),
        }
    }
}
