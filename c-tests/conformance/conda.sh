#!/bin/bash
# conda-forge's binaries carry an RPATH to their own MPI and bind every symbol when they load.
# tags: conformance
# timeout: 900
# case: mpich
# case: openmpi
source "$(dirname "$0")/../common/check.sh"

command -v micromamba >/dev/null || skip "needs micromamba"
environment=$CACHE/conda-$1
[[ -d $environment ]] || micromamba create -qy -p "$environment" -c conda-forge mpi4py "$1=5"
program='from mpi4py import MPI
world = MPI.COMM_WORLD
total = world.allreduce(world.rank)
if world.rank == 0: print(f"{world.size} ranks, sum {total}, on {MPI.Get_library_version()}")'
check_sum "$(on_stride 2 "$environment/bin/python" -c "$program")"
echo "conda-forge's mpi4py for $1 runs"
