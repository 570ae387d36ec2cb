//! mpirun: a front end that decides, and one agent per host that starts and watches the ranks.

/// Returns an error whose message is formatted from the arguments.
macro_rules! bail {
    ($($message:tt)*) => {
        return Err(format!($($message)*))
    };
}

pub mod agent;
pub mod front;
mod hosts;
mod link;
pub mod options;
mod placement;
mod pmi;
pub mod swap;
mod symbols;
mod sys;
#[cfg(test)]
mod tests;
mod text;
pub mod topology;
mod tree;
mod wire;

/// Every error of the launcher is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// The directory whose `bin/` holds this program.
pub fn installation() -> Result<std::path::PathBuf> {
    let program = std::env::current_exe()
        .map_err(|error| format!("cannot find its own installation: {error}"))?;
    Ok(program.ancestors().nth(2).unwrap_or("/".as_ref()).into())
}

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
