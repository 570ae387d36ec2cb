#!/bin/bash
# pip builds and installs the committed sources.
# tags: conformance
# timeout: 1800
source "$(dirname "$0")/../common/check.sh"

python3 -m venv environment
environment/bin/pip install -q "git+file://$ROOT" mpi4py
PATH=${PATH#*:}
greeting='from mpi4py import MPI; print(MPI.COMM_WORLD.allreduce(1), MPI.Get_library_version())'
matches "$(environment/bin/mpiexec -n 2 environment/bin/python -c "$greeting")" '^2 Stride MPI'
environment/bin/mpifort "$ROOT/c-tests/fortran/f08.f90" -o f08
environment/bin/mpiexec -n 3 ./f08
