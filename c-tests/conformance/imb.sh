#!/bin/bash
# Intel's prebuilt benchmarks. They check no data, so they only have to finish.
# tags: conformance
# timeout: 600
# case: IMB-MPI1
# case: IMB-NBC
# case: IMB-RMA
source "$(dirname "$0")/../common/check.sh"

intel=$(python_with intel impi-rt)
on_stride 2 "$intel/bin/$1" -iter 20 -iter_policy off -msglog 0:20 >log
matches "$(cat log)" '#processes = 2'
matches "$(tail log)" 'All processes entering MPI_Finalize'
echo "$1: $(grep -c '^# Benchmarking' log) benchmarks finished"
