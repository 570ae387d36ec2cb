#!/bin/bash
# What build scripts ask the vendors' tools, the module file, and a missing package.
source "$(dirname "$0")/../common/check.sh"

matches "$(ompi_info --version)" '^Open MPI v5\.[0-9]+\.[0-9]+$'
matches "$(ompi_info)" '^ +Open MPI: 5\.'
matches "$(ompi_info --parsable --all)" ':mpi_built_with_cuda_support:value:false$'
same "$(ompi_info --path prefix --parsable)" "path:prefix:$PREFIX"
matches "$(ompi_info --nonsense 2>&1 || echo "status $?")" 'status 1'
matches "$(mpichversion)" '^MPICH Version:\s+5\.'
same "$(mpichversion --device)" $'MPICH Device:\tstride'

output=$(PKG_CONFIG_LIBDIR=/nowhere make -C "$ROOT" install MAKE=false PREFIX="$PWD/none" 2>&1 || true)
matches "$output" 'Please install.* libhwloc-dev'

command -v tclsh >/dev/null || skip "the module file needs tclsh"
ln -s "$PREFIX"/share/modulefiles/stride-mpi/* linked
matches "$(tclsh <<<"foreach command {module-whatis conflict setenv} { proc \$command args {} }
proc prepend-path {name value} { puts \$name=\$value }
source [set ModulesCurrentModulefile $PWD/linked]")" "^PATH=$PREFIX/bin$"
