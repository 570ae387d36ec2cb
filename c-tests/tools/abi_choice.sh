#!/bin/bash
# Each way to choose the ABI that a program is built for, and what happens to a link that mixes two.
source "$(dirname "$0")/../common/check.sh"
use_abi standard
use_abi openmpi
unset STRIDE_ABI
sum=$ROOT/c-tests/tools/projects/sum.c

needs() { readelf -d "$1" | grep -oP '\[\Klibmpi[^]]*' | xargs; }
refuses() {
    local output
    ! output=$("${@:2}" 2>&1) || fail "accepted: ${*:2}"
    matches "$output" "$1"
}

STRIDE_ABI=openmpi mpicc "$sum" -lmpi -o chosen
same "$(needs chosen)" libmpi.so.40
output=$(STRIDE_ABI=openmpi mpirun -n 2 ./chosen 2>&1)
check_sum "$output"
[[ $output != *STRIDE_ABI* ]] || fail "a job warns of STRIDE_ABI: $output"
same "$(STRIDE_ABI=openmpi mpicxx -stride-abi=standard --showme:libs)" mpi_abi
same "$(STRIDE_ABI=openmpi mpifort_abi --showme:libs)" "mpifort_abi mpi_abi"
same "$(STRIDE_ABI=' OpenMPI' mpifort --showme:libs)" "mpi_mpifh mpi"
refuses 'STRIDE_ABI is "intel", but it takes mpich, openmpi or standard' env STRIDE_ABI=intel mpicc -show
refuses '-stride-abi is ""' mpicc -stride-abi= -show

echo '#include <mpi.h>
int inner(void) { return MPI_Barrier(MPI_COMM_WORLD); }' >inner.c
mpicc -stride-abi=openmpi -shared -fPIC inner.c -o libinner.so
echo 'int inner(void); int outer(void) { return inner(); }' | cc -shared -fPIC -x c - -L. -linner -o libouter.so
for library in "-L. -linner" "-L . -l outer" ./libinner.so; do
    # shellcheck disable=SC2086
    refuses 'STRIDE_ABI=openmpi$' mpicc "$sum" $library -o mixed
done
[[ ! -e mixed ]] || fail "a program of two ABIs was made"
mpicc -stride-abi=openmpi "$sum" -L. -louter -linner -lm -o unmixed
mpicc -shared -fPIC inner.c -o libinner.so

read -ra flags < <(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --cflags --libs ompi-c)
cc "$sum" "${flags[@]}" -o configured
same "$(needs configured)" libmpi.so.40

"$ROOT/scripts/install" "$PREFIX" site >/dev/null
echo openmpi >site/share/stride-mpi/default-abi
same "$(site/bin/mpicc --showme:incdirs)" "$PWD/site/include/openmpi"
same "$(STRIDE_ABI=mpich site/bin/mpicc --showme:incdirs)" "$PWD/site/include"
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.16)
project(choice C)
find_package(StrideMPI REQUIRED)
add_executable(sum "$sum")
target_link_libraries(sum StrideMPI::MPI)
END
{ cmake -B made -DCMAKE_PREFIX_PATH="$PWD/site" && cmake --build made; } >log || fail "$(<log)"
same "$(needs made/sum)" libmpi.so.40
{ cmake -B made -DSTRIDE_ABI=standard && cmake --build made; } >log || fail "$(<log)"
same "$(needs made/sum)" libmpi_abi.so.1
