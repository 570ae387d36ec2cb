#!/bin/bash
# What a job on two stand-in hosts says when UCX is missing or is set up badly.
# case: missing
# case: tcp_instead
# case: tcp_for_one_host
# case: no_device
# case: silent
source "$(dirname "$0")/../common/check.sh"
mpicc "$ROOT/c-tests/hosts/programs/exchange.c" -o exchange
export UCX_NET_DEVICES=lo
on_two_hosts() { mpirun -launcher fork -hosts a:2,b:2 --bind-to none "$@" >log 2>&1; }

missing() {
    touch libucp.so.0
    export LD_LIBRARY_PATH=$PWD
    same "$(mpirun -n 2 ./exchange 2>&1)" "2 ranks on 1 nodes"
    ! on_two_hosts -n 4 ./exchange || fail "the job ran without UCX"
    matches "$(cat log)" "needs UCX, which cannot be loaded"
    matches "$(cat log)" "apt install libucx0"
}

# warned_once HOST
warned_once() {
    same "$(grep -vc "^4 ranks on 2 nodes$" log)" 1
    matches "$(cat log)" "UCX_TLS=.* leaves no route from host $1 to others; using tcp"
    matches "$(cat log)" "^4 ranks on 2 nodes$"
}

tcp_instead() {
    local list
    for list in sm,rc_x rc_x self,sm ^tcp; do
        UCX_TLS=$list on_two_hosts -n 4 ./exchange || fail "$(cat log)"
        warned_once a
    done
}

tcp_for_one_host() {
    on_two_hosts -n 2 ./exchange : -n 2 env UCX_TLS=sm,rc_x ./exchange || fail "$(cat log)"
    warned_once b
}

no_device() {
    ! UCX_TLS=tcp UCX_NET_DEVICES=absent0 on_two_hosts -n 4 ./exchange || fail "the job ran without a device"
    matches "$(cat log)" 'UCX_NET_DEVICES is "absent0"'
}

silent() {
    UCX_BUILTIN_BCAST_ALGORITHM=1 on_two_hosts -n 4 ./exchange || fail "$(cat log)"
    same "$(cat log)" "4 ranks on 2 nodes"
}

"$1"
