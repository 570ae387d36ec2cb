#!/bin/bash
# Each package builds and runs the Eigen example and an mpi_f08 program by itself.
# tags: conformance
# timeout: 600
source "$(dirname "$0")/../common/check.sh"

# runs_example DIRECTORY [SUFFIX]
runs_example() {
    local eigen
    read -ra eigen < <(pkg-config --cflags eigen3)
    "$1/mpicxx${2-}" "${eigen[@]}" "$ROOT/examples/eigen_strided_get.cpp" -o example
    matches "$(ldd example)" "libmpi.so.12 => $PWD/"
    matches "$("$1/mpirun${2-}" -np 2 ./example)" '0 54 55 56 57  0'
    for abi in mpich openmpi; do
        STRIDE_ABI=$abi "$1/mpifort${2-}" "$ROOT/c-tests/fortran/f08.f90" -o f08
        matches "$(ldd f08)" "libmpi(fort|_mpifh).so.* => $PWD/"
        "$1/mpirun${2-}" -np 3 ./f08
    done
    echo "$1 builds and runs both"
}

"$ROOT/scripts/dist" .
mkdir tarball
tar -xzf ./*.tar.gz -C tarball --strip-components 1
dpkg-deb --extract ./*.deb deb
python3 -m venv wheel
wheel/bin/pip install -q ./*.whl mpi4py
! grep -rlF "$PREFIX" tarball deb wheel/{bin,include,lib/lib*} || fail "a package names the build tree"

PATH=${PATH#*:}
runs_example tarball/bin
runs_example deb/usr/bin .stride
runs_example wheel/bin
greeting='from mpi4py import MPI; print(MPI.COMM_WORLD.allreduce(1), MPI.Get_library_version())'
matches "$(wheel/bin/mpiexec -n 2 wheel/bin/python -c "$greeting")" '^2 Stride MPI'
matches "$(wheel/bin/python -c "$greeting")" '^1 Stride MPI'
