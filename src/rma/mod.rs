//! One-sided communication: windows, epochs, transfers and atomics.
