//! Collectives: algorithms, their selection, the schedule runner and the on-node path.
