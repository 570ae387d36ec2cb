#!/bin/bash
# tags: conformance
# timeout: 300
source "$(dirname "$0")/../common/check.sh"

sed '/ Ps$/s/^2/1/' /usr/share/doc/hpcc/examples/_hpccinf.txt >hpccinf.txt
on_stride 2 hpcc
grep -x CommWorldProcs=2 hpccoutf.txt
grep -x Success=1 hpccoutf.txt
! grep FAILED hpccoutf.txt || fail "a residual check failed"
