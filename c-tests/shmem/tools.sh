#!/bin/bash
# The wrappers, pkg-config, CMake, the profiling interface, --profile and the example.
source "$(dirname "$0")/../common/check.sh"
program=$ROOT/c-tests/shmem/programs/counted.c
check() { same "$(oshrun -np 2 "$@")" "word 33"; }

oshcc "$ROOT/examples/shmem_teams.c" -o teams
same "$(oshrun -np 8 ./teams strided)" "team: 1 3 5 7"
same "$(oshrun -np 12 ./teams grid | sort | paste -sd,)" \
    "column: 0 4 8,column: 1 5 9,column: 2 6 10,column: 3 7 11,row: 0 1 2 3,row: 4 5 6 7,row: 8 9 10 11"

oshc++ -Wall -Wextra -pedantic -Werror -x c++ "$program" -o cxx
check ./cxx
read -ra flags <<<"$(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --cflags --libs oshmem)"
cc -std=c99 -Wall -Wextra -pedantic -Werror "$program" "${flags[@]}" -o c99
check --profile run.html ./c99
python3 - <<'END'
import json
calls = {call["name"]: (call["count"], call["bytes"]) for call in json.load(open("run.json"))["ranks"][0]["calls"]}
assert (calls["shmem_int_p"], calls["shmem_int_atomic_add"], calls["shmem_barrier_all"]) == ((3, 12), (1, 4), (1, 0)), calls
END

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.13)
project(counted C)
find_package(StrideMPI REQUIRED)
add_executable(counted $program)
target_link_libraries(counted StrideMPI::SHMEM)
END
{ cmake -DCMAKE_PREFIX_PATH="$PREFIX" -B made && cmake --build made; } >log || fail "$(cat log)"
check made/counted

for abi in openmpi standard; do
    [[ -e $PREFIX/lib/pkgconfig/$([[ $abi == openmpi ]] && echo ompi || echo mpi_abi)-shmem.pc ]] || continue
    STRIDE_ABI=$abi oshcc "$program" -o $abi
    check ./$abi
done
