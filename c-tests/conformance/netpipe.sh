#!/bin/bash
# tags: conformance
source "$(dirname "$0")/../common/check.sh"

on_stride 2 NPmpich2 -i -u 4194304 >log 2>&1 || fail "$(tail log)"
! grep -i 'failed' log || fail "NetPIPE saw wrong data"
echo "NetPIPE: $(grep -c 'Integrity check passed' log) sizes pass the integrity check"
grep -q 'Integrity check passed' log
