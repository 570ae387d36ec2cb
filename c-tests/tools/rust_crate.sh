#!/bin/bash
# tags: conformance
# timeout: 900
source "$(dirname "$0")/../common/check.sh"

cp -R "$ROOT/c-tests/tools/projects/rust/." .
cargo build --quiet --target-dir "$CACHE/rust"
check_sum "$(on_stride 2 "$CACHE/rust/debug/sum")"
echo "The mpi crate built a program that runs"
