#!/bin/bash
# A tool that wraps every function sees each of the program's calls once and no other, linked or preloaded.
source "$(dirname "$0")/../common/check.sh"

# Each prototype becomes a wrapper that prints its name. A parameter's name is its last word.
{
    printf '#include <mpi.h>\n#include <stdio.h>\n'
    grep -E '^int MPI_' "$PREFIX/include/stride/generated/prototypes.h" | grep -vF -e '...' -e '[3]' |
        sed -E 'h; s/^int (\w+)\((.*)\);/puts("\1"); return P\1(@\2);/; s/@void\)/)/
                s/[@,][^,()]*\b(\w+)/,\1/g; s/\(,/(/; x; s/;$/ {/; G; s/$/ }/'
} >tool.c
cat >program.c <<'END'
#include <mpi.h>
int main(void) {
    MPI_Comm comm;
    MPI_Request request;
    int one = 1;
    MPI_Init(0, 0);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Iallreduce_c(MPI_IN_PLACE, &one, 1, MPI_INT, MPI_SUM, comm, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Sendrecv_replace(&one, 1, MPI_INT, 0, 0, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    MPI_Comm_free(&comm);
    return MPI_Finalize();
}
END
calls=$(grep -oE 'MPI_\w+\(' program.c | tr -d '(' | sed p | sort)

for abi in libmpi.so.12:. libmpi_abi.so.1:mpi_abi libmpi.so.40:openmpi; do
    library=$PREFIX/lib/${abi%:*}
    [[ -e $library ]] || continue
    cc -c -fPIC -I"$PREFIX/include/${abi#*:}" tool.c program.c
    link=("$library" "-Wl,-rpath,$PREFIX/lib")
    cc program.o tool.o "${link[@]}" -o linked
    cc program.o "${link[@]}" -o plain
    cc -shared tool.o "${link[@]}" -o tool.so
    same "$(mpirun -n 2 ./linked | sort)" "$calls"
    same "$(mpirun -n 2 -x LD_PRELOAD="$PWD/tool.so" ./plain | sort)" "$calls"
done
