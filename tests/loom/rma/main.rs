//! Runs the real protocols of windows under every interleaving and reordering that loom models.

#![allow(dead_code, reason = "the sources hold more than their protocols")]

#[path = "../../../src/rma/attached.rs"]
mod attached;
#[path = "../../../src/rma/claims.rs"]
mod claims;
#[path = "../../../src/rma/key_table.rs"]
mod key_table;
#[path = "../../../src/rma/lock.rs"]
mod lock;
#[path = "../../../src/rma/mailbox.rs"]
mod mailbox;
#[path = "../../../src/rma/region_tree.rs"]
mod region_tree;

mod attached_regions;
mod delegation;
mod locks;
mod rdma;
mod stand_ins;

use stand_ins::{base, datatype, object, transport};
use stride_common::{Result, ensure, error};

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn model(body: impl Fn() + Send + Sync + 'static) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound = Some(2);
    builder.check(body);
}
