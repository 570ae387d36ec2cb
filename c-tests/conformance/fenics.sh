#!/bin/bash
# FEniCS partitions meshes with sparse exchanges, which are right only if communicator constructors synchronise.
# tags: conformance
# timeout: 900
# case: 3
# case: 4
source "$(dirname "$0")/../common/check.sh"

"$ROOT/scripts/require" python3-dolfinx openmpi-bin
cat >meshes.py <<'END'
from mpi4py import MPI
from dolfinx import mesh

world = MPI.COMM_WORLD
for side in range(8, 38):
    square = mesh.create_unit_square(world, side, side)
    cells, vertices = square.topology.index_map(2), square.topology.index_map(0)
    heights = world.allreduce(float(square.geometry.x[: square.geometry.index_map().size_local, 1].sum()))
    if world.rank == 0:
        print(world.size, side, cells.size_global, vertices.size_global, f"{heights:.6f}")
END
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
on_openmpi "$1" /usr/bin/python3 meshes.py >expected
same "$(wc -l <expected) $(tail -n 1 expected)" "30 $1 37 2738 1444 722.000000"
for _ in {1..10}; do
    on_stride "$1" /usr/bin/python3 meshes.py >got
    diff expected got || fail "the meshes differ from Open MPI's"
done
echo "FEniCS: 30 meshes on $1 ranks are as on Open MPI, ten times in a row"
