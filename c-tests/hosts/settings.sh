#!/bin/bash
# What a job on two stand-in hosts says when UCX is missing or is set up badly.
# case: missing
# case: tcp_instead
# case: tcp_for_one_host
# case: no_device
# case: silent
# case: config_file
# case: job_size
# case: few_descriptors
# case: environment_stays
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

# UCX reads ucx.conf in the current directory, among others. A variable wins over it, and it wins over our defaults.
config_file() {
    printf 'UCX_TLS=sm,rc_x\n' >ucx.conf
    on_two_hosts -n 4 ./exchange || fail "$(cat log)"
    warned_once a
    matches "$(cat log)" "UCX_TLS=sm,rc_x leaves"
    UCX_TLS=tcp on_two_hosts -n 4 ./exchange || fail "$(cat log)"
    same "$(cat log)" "4 ranks on 2 nodes"

    printf 'UCX_TLS=tcp\nUCX_NET_DEVICES=absent0\n' >ucx.conf
    ! (unset UCX_NET_DEVICES && on_two_hosts -n 4 ./exchange) || fail "the job ran without a device"
    matches "$(cat log)" 'UCX_NET_DEVICES is "absent0"'

    printf 'UCX_LOG_LEVEL=info\n' >ucx.conf
    mpirun -launcher fork -hosts a,b --bind-to none ./exchange >out 2>log
    matches "$(cat log)" "UCX +INFO.*tcp/lo"
    ! grep tcp/lo out || fail "UCX logs to standard output"
    printf 'UCX_LOG_FILE=ucx-%%p.log\n' >>ucx.conf
    on_two_hosts -n 4 ./exchange || fail "$(cat log)"
    matches "$(cat ucx-*.log)" "UCX +INFO.*tcp/lo"
}

job_size() {
    UCX_LOG_LEVEL=debug mpirun -launcher fork -hosts a:3,b:2 --bind-to none -n 5 ./exchange >log 2>&1
    same "$(grep -c 'estimated number of endpoints is 5$' log)" 5
    same "$(grep -c 'estimated number of endpoints per node is 3$' log)" 3
    same "$(grep -c 'estimated number of endpoints per node is 2$' log)" 2
}

# UCX needs more than this before it has a single connection.
few_descriptors() {
    on_two_hosts -n 4 sh -c 'ulimit -Sn 14 && exec ./exchange' || fail "$(cat log)"
    same "$(cat log)" "4 ranks on 2 nodes"
}

# Without mpirun's key for the job, the ranks take it for another launcher.
environment_stays() {
    cc -shared -fPIC "$ROOT/c-tests/hosts/programs/environment_watch.c" -o watch.so
    on_two_hosts -n 4 env LD_PRELOAD="$PWD/watch.so" ./exchange || fail "$(cat log)"
    on_two_hosts -n 4 env -u STRIDE_JOB_ID LD_PRELOAD="$PWD/watch.so" ./exchange || fail "$(cat log)"
}

"$1"
