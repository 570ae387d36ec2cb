#!/bin/bash
# mpi4py's own suite, on its prebuilt wheel. A case is the ABI and the number of ranks.
# tags: conformance
# timeout: 1800
# case: mpich 1
# case: mpich 2
# case: mpich 3
# case: openmpi 2
# case: mpiabi 2
source "$(dirname "$0")/../common/check.sh"

version=4.1.2
python=$(python_with mpi4py mpi4py==$version numpy cffi dill pyyaml)/bin/python
if [[ ! -d $CACHE/mpi4py-$version ]]; then
    "$python" -m pip download -q --no-deps --no-binary mpi4py mpi4py==$version
    tar -xzf mpi4py-$version.tar.gz -C "$CACHE"
fi
suite=$CACHE/mpi4py-$version

# The wheel was compiled with headers that lack MPI_LOGICAL1 and its kin. test_mpiabi therefore fails on every
# library that has them, MPICH 5 included, so it runs only on the module that is compiled here.
exclude=(-e test_mpiabi)
case $1 in
    mpich) export MPI4PY_LIBMPI=libmpi.so.12 ;;
    openmpi)
        export MPI4PY_LIBMPI=libmpi.so.40
        # It takes MPI_Get_version to tell what the wheel's header had, and Open MPI's lacks this constant.
        exclude+=(-x testSplitTypeResourceGuided)
        # This wheel calls Open MPI's own fault-tolerance functions, which only raise an error here.
        exclude+=(-e test_ulfm)
        ;;
    mpiabi)
        # The wheel has no module for the standard ABI, so one is compiled.
        export MPICC=mpicc_abi
        exclude=()
        python=$(python_with mpi4py-abi "$suite" numpy)/bin/python
        ;;
esac
(on_stride "$2" "$python" "$suite/test/main.py" --no-builddir "${exclude[@]}") >log 2>&1 || fail "$(grep -E '^(FAIL|ERROR)' log | sort -u; tail log)"
same "$(grep -c '^OK' log)" "$2"
echo "mpi4py, $1 ABI, $2 ranks: $(grep -m1 '^Ran ' log): $(grep -m1 '^OK' log)"
