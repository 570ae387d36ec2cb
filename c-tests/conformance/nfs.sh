#!/bin/bash
# The tests of MPI-IO, with even and odd ranks on two clients of an NFS server.
# tags: conformance
# timeout: 3700
source "$(dirname "$0")/../common/check.sh"

cd "$ROOT"
# An emulated machine on a busy host can be slow to start a job.
tests=(c-tests/run.py --prefix "$PREFIX" --quick --timeout 1200 --mpirun-args='--host-timeout 300')
tests+=(--env 'CHECK_CLIENTS=/run/a /run/b' io)
"${tests[@]}" --compile-only
scripts/rigs/guest --nfs --seconds 3600 "${tests[@]}"
