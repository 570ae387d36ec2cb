//! Real jobs under mpirun. Their ranks are shell scripts, which speak PMI through `prelude.sh`.

mod faults;
mod harness;
mod hosts;
mod info;
mod pmi;
mod schedulers;
mod scripts;
mod starting;
mod streams;
mod tree;
