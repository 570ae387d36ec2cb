#!/bin/bash
# The chapters again with the PEs dealt out to two hosts, so that neighbours and others use the same words.
# timeout: 300
source "$(dirname "$0")/../hosts/test_hosts.sh"

"$ROOT/c-tests/run.py" --prefix "$PREFIX" --hosts a,b --quick shmem/{transfers,atomics,waiting,teams,collectives,lifecycle}
