#!/bin/bash
# A program whose RPATH names another MPI runs on ours, however it is started.
source "$(dirname "$0")/../common/check.sh"

mkdir other
cat >other.c <<'END'
#include <string.h>
int MPI_Get_library_version(char *text, int *length) { return *length = strlen(strcpy(text, "another MPI")), 0; }
int MPI_Vendor_secret(void) { return 0; }
int MPIX_Comm_revoke(void) { return 0; }
END
# This one call is the same in every ABI.
cat >version.c <<'END'
#include <stdio.h>
int MPI_Get_library_version(char *text, int *length), MPI_Vendor_secret(void), MPIX_Comm_revoke(void);
int main(int argc, char **argv) {
    static char text[8192];
    MPI_Get_library_version(text, &argc);
    return argv[1] ? MPI_Vendor_secret() + MPIX_Comm_revoke() : puts(text) < 0;
}
END
cc -fPIC -c other.c version.c

for name in libmpi.so.40 libmpi_abi.so.1 libmpich.so.12 libmpi.so.12; do
    cc -shared other.o -Wl,-soname,$name -o other/$name
    cc version.o other/$name -Wl,--disable-new-dtags,-rpath,"$PWD/other",-z,lazy -o program
    matches "$(on_stride 1 ./program)" '^Stride MPI'
    same "$(mpirun --no-swap -n 1 ./program)" "another MPI"
    report=$(stride-info ./program)
    matches "$report" "^Libraries from Stride: +$name"
    matches "$report" '^Imports that we lack: .*MPI_Vendor_secret'
done
matches "$report" '^ABI: +MPICH$'
matches "$report" '^Errors if called: +MPIX_Comm_revoke$'
matches "$(stride-info other.c 2>&1 || true)" 'not a dynamically linked program'

printf '#!/bin/sh\n./program\n' >script
chmod +x script
matches "$(mpirun -n 1 env ./script)" '^Stride MPI'
same "$(mpirun -n 1 mpirun --no-swap -n 1 ./script)" "another MPI"

ln -s libmpi.so.12 other/libmpi.so
opens='import ctypes, sys
text = ctypes.create_string_buffer(8192)
ctypes.CDLL(sys.argv[1]).MPI_Get_library_version(text, ctypes.byref(ctypes.c_int()))
print(text.value.decode())'
for name in libmpi.so "$PWD/other/libmpi.so.12"; do
    matches "$(LD_LIBRARY_PATH=other mpirun -n 1 python3 -c "$opens" "$name")" '^Stride MPI'
done

# This sanitizer needs far more thread-local storage than the loader leaves room for by itself.
cc -fsanitize=leak version.o other/libmpi.so.12 -Wl,-z,lazy -o sanitized
matches "$(mpirun -n 1 ./sanitized)" '^Stride MPI'

# Without the swap, the library itself notices a rival.
echo 'int PMPI_Init(void) { return 0; }' | cc -shared -fPIC -x c - -o other/libmpi.so.20
mpicc "$ROOT/c-tests/tools/projects/sum.c" -Wl,--no-as-needed other/libmpi.so.20 -o both
matches "$(./both 2>&1)" 'two MPI libraries are loaded.*other/libmpi.so.20'
same "$(mpirun -n 3 --no-swap ./both 2>&1 | grep -o '.*two MPI libraries')" 'stride: ranks 0-2: two MPI libraries'
