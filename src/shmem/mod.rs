//! OpenSHMEM 1.6, over windows, the copy kernels and the collective engine.
//!
//! Symmetric memory is the `heap` and the program's `globals`. Every access can go through the `windows`
//! over them. One to a PE of this host first tries the `map`, which gives a pointer without entering
//! the engine.

pub mod atomic;
pub mod collective;
pub mod context;
mod globals;
pub mod heap;
pub mod lifetime;
pub mod lock;
mod map;
mod mcs_lock;
mod runtime;
mod settings;
pub mod strided;
pub mod team;
pub mod transfer;
pub mod wait;
mod windows;

pub use runtime::{Symmetric, is_running, not_running};
pub use settings::debug;
