#!/bin/bash
# The wrappers' queries and overrides, from an installation that was moved to an awkward place.
source "$(dirname "$0")/../common/check.sh"
sum=$ROOT/c-tests/tools/projects/sum.c

"$ROOT/scripts/install" "$PREFIX" first >/dev/null
moved="$PWD/it's a \$place, moved"
mv first "$moved"
"$moved/bin/mpicc" "$sum" -o direct
eval "$("$moved/bin/mpicc" -show "$sum" -o shown)"
for program in direct shown; do
    matches "$(ldd $program)" "place, moved/lib/libmpi.so.12"
    check_sum "$("$moved/bin/mpirun" -n 2 ./$program)"
done

compile="-I$PREFIX/include" link="-L$PREFIX/lib -Wl,-rpath,$PREFIX/lib -Wl,--enable-new-dtags -lmpi"
for query in -show --showme -compile-info -link_info; do same "$(mpicc $query)" "cc $compile $link"; done
for query in --showme:compile -showme:compile -show-compile-info; do same "$(mpicc $query)" "$compile"; done
for query in --showme:link -show-link-info; do same "$(mpicc $query)" "$link"; done
same "$(mpicc --showme:incdirs) $(mpicc --showme:libdirs) $(mpicc --showme:libs)" "$PREFIX/include $PREFIX/lib mpi"
same "$(mpicc -show -c a.c)" "cc $compile -c a.c"
matches "$(mpicc --showme:version)" '^mpicc: Stride MPI [0-9]+\.[0-9]+\.[0-9]+'
matches "$(mpicc -v 2>&1 && echo succeeded)" succeeded
matches "$(mpicc --showme:nonsense 2>&1 || echo "status $?")" 'status 1'

for name in mpicxx mpic++ mpiCC mpicxx_abi; do same "$($name --showme:command)" c++; done
for name in mpifort mpif90 mpif77; do same "$($name --showme:command) $($name --showme:libs)" "gfortran mpifort mpi"; done
same "$(mpicc_abi --showme:incdirs) $(mpicc_abi --showme:libs)" "$PREFIX/include/mpi_abi mpi_abi"

same "$(MPICH_CC='ccache clang' OMPI_CC=icx mpicc --showme:command)" "ccache clang"
same "$(OMPI_CXX=icpx MPICH_CC=clang mpicxx --showme:command)" icpx
same "$(I_MPI_F90=ifx mpif90 --showme:command)" ifx
same "$(MPICH_CC=clang mpicc -cc=tcc --showme:command)" tcc
same "$(OMPI_CFLAGS=-O3 mpicc --showme:compile)" "$compile -O3"
MPICH_CC=mpicc mpicc -fsyntax-only "$sum"
matches "$(MPICH_CC=no-such-compiler mpicc "$sum" 2>&1 || true)" 'cannot run the C compiler "no-such-compiler"'
