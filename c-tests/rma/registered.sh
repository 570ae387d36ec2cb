#!/bin/bash
# The tests of windows on two stand-in hosts, with the puts, gets and locks of RDMA. Over TCP, UCX emulates those.
# It makes its own hosts, so a run with --hosts leaves it out.
# tags: one-host
# timeout: 300
source "$(dirname "$0")/../common/check.sh"

STRIDE_RDMA=always UCX_NET_DEVICES=lo "$ROOT/c-tests/run.py" --prefix "$PREFIX" --mpirun-args="-launcher fork" --hosts a,b \
    --quick --reject ' UCX +(ERROR|WARN)|in place of RDMA' rma/{contention,epochs,errors,forgotten,random,threads,transfers}.c \
    habits/attached_twice.c
