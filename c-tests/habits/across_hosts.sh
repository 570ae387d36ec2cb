#!/bin/bash
# The tolerated mistakes on three hosts, with ranks dealt out and in blocks, which lead to different algorithms.
# timeout: 400
source "$(dirname "$0")/../hosts/test_hosts.sh"

"$ROOT/c-tests/run.py" --prefix "$PREFIX" --hosts a,b,c --quick \
    habits/{aliased_buffers,attached_twice,longer_blocks,open_locks,read_at_start}
"$ROOT/c-tests/run.py" --prefix "$PREFIX" --hosts a:6,b:6,c:6 habits/longer_blocks
