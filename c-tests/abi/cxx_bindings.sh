#!/bin/bash
# A program that merely links a vendor's library of C++ classes runs, and one that uses them is told why it cannot.
source "$(dirname "$0")/../common/check.sh"

# Stands for the vendor's library, which the program names and which is gone when it runs.
build() {
    echo 'void _ZN3MPI3Win4FreeEv(void) {}' | cc -shared -fPIC -x c - -Wl,-soname,"$1" -o vendor.so
    cc -I"$PREFIX/include/$3" "${@:4}" -Wl,--no-as-needed,-z,now ./vendor.so "$PREFIX/lib/$2" -o program
}

sum=$ROOT/c-tests/tools/projects/sum.c
for name in libmpicxx.so.12 libmpichcxx.so.12; do
    build $name libmpi.so.12 . "$sum"
    check_sum "$(on_stride 2 ./program)"
done

[[ -e $PREFIX/lib/libmpi.so.40 ]] || exit 0
build libmpi_cxx.so.40 libmpi.so.40 openmpi "$sum"
check_sum "$(on_stride 2 ./program)"
echo 'void _ZN3MPI3Win4FreeEv(void); int main(void) { _ZN3MPI3Win4FreeEv(); }' >classes.c
build libmpi_cxx.so.40 libmpi.so.40 openmpi classes.c
matches "$(mpirun -n 1 ./program 2>&1 || echo failed)" "C\+\+ classes, which MPI 3.0 removed"
