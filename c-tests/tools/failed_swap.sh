#!/bin/bash
# A program that ends up on another MPI in spite of the swap draws a warning, whatever the cause.
source "$(dirname "$0")/../common/check.sh"

mkdir other
echo 'int which_mpi(void) { return 0; }' >other.c
echo 'int main(void) { return 0; }' >empty.c
# build NAME: a program whose RPATH leads to another library of that name.
build() {
    cc -shared -fPIC other.c -Wl,-soname,"$1" -o "other/$1"
    cc empty.c -Wl,--no-as-needed "other/$1" -Wl,--disable-new-dtags,-rpath,"$PWD/other" -o program
}

# We have no library of these names.
for name in libmpi.so.20 libmpich.so.10 libmpi-1a2b3c.so.40; do
    build $name
    matches "$(mpirun -n 1 env ./program 2>&1)" "^stride: warning: $PWD/other/$name was not swapped"
    same "$(mpirun --no-swap -n 1 ./program 2>&1)" ""
done
for name in libmpiP.so.1 libmpi.so.12; do
    build $name
    same "$(mpirun -n 1 ./program 2>&1)" ""
done

# The loader drops a plug-in whose la_version gives 0, and says nothing.
cp -a "$PREFIX" copy
echo 'unsigned la_version(unsigned supported) { return 0 * supported; }' |
    cc -shared -fPIC -x c - -o copy/lib/stride/libstride_swap.so
[[ -e copy/lib/libmpi.so.40 ]] || cp copy/lib/libmpi.so.{12,40}
build libmpi.so.40
same "$(copy/bin/mpirun -n 2 ./program 2>&1)" \
    "mpirun: warning: $PWD/other/libmpi.so.40 was not swapped, so \"./program\" runs on another MPI"

# Without a plug-in, an RPATH wins.
rm copy/lib/stride/libstride_swap.so
build libmpi.so.12
matches "$(copy/bin/mpirun -n 1 ./program 2>&1)" "^mpirun: warning: $PWD/other/libmpi.so.12 was not swapped"
mpicc "$ROOT/c-tests/tools/projects/sum.c" -o sum
same "$(copy/bin/mpirun -n 2 ./sum 2>&1 | grep -c warning)" 0

# A script may clear the variable. MPICH then gives itself away to mpirun.
cc -I"$PREFIX/include" "$ROOT/c-tests/tools/projects/sum.c" -l:libmpich.so.12 -o on_mpich || skip "MPICH is not installed"
output=$(mpirun -n 2 env -u LD_AUDIT ./on_mpich 2>&1)
matches "$output" '^2 ranks, sum 1, on MPICH'
same "$(grep -cE '^mpirun: warning: rank [01].* runs on another MPI' <<<"$output")" 1
same "$(mpirun --no-swap -n 2 ./on_mpich 2>&1 | grep -c warning)" 0
