#!/bin/bash
# The acceptance program, which .ci/run builds, with the origin and the target of its MPI_Get on different hosts.
# tags: guest
# timeout: 300
source "$(dirname "$0")/../common/check.sh"
source "$ROOT/c-tests/rdma/packets.sh"

[[ -e ${ACCEPTANCE-}/eigen_get.expected && -x $ROOT/build/eigen_get ]] || skip "the acceptance program is not here"
over_rdma 10 mpirun -launcher fork -hosts a:2,b:1 --bind-to none -x UCX_TLS=sm,rc -np 3 "$ROOT/build/eigen_get" >out 2>&1
diff "$ACCEPTANCE/eigen_get.expected" out
