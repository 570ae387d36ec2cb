#!/bin/bash
# What crosses the links between test hosts, and what happens when one is cut.
# case: only_between_hosts
# case: interface_choice
# case: no_route
# case: cut_while_busy
# case: cut_from_the_start
# case: late_answer
# case: late_address
# case: stopped_is_not_cut
source "$(dirname "$0")/test_hosts.sh"
build_exchange
MIB=$((1 << 20))

# between VALUE LOW HIGH
between() { (($2 <= $1 && $1 <= $3)) || fail "$1 is not between $2 and $3"; }

await_running() { timeout 20 sh -c 'until [ -e running ]; do sleep 0.02; done' || fail "no start: $(cat log)"; }

# Of the ring a a b b, one rank of each host sends across. Host c is not in the job.
only_between_hosts() {
    same "$(mpirun -H a:2,b:2 -n 4 ./exchange 8 2>&1)" "4 ranks on 2 nodes"
    between "$(sent bytes a0 a1)" $((8 * MIB)) $((9 * MIB))
    between "$(sent bytes b0 b1)" $((8 * MIB)) $((9 * MIB))
    same "$(sent packets c0 c1)" 0
}

interface_choice() {
    local flags
    for flags in "--mca btl_tcp_if_include eth1" "--mca btl_tcp_if_include 10.77.1.0/24" \
        "--mca btl_tcp_if_exclude lo,eth0" "-iface eth1" "-x UCX_NET_DEVICES=eth1"; do
        # shellcheck disable=SC2086
        same "$(mpirun -H a,b $flags ./exchange 2>&1)" "2 ranks on 2 nodes"
    done
    same "$(sent packets a0 b0)" 0
    between "$(sent bytes a1)" $((5 * MIB)) $((6 * MIB))
}

no_route() {
    ! mpirun -H a,b -x UCX_NET_DEVICES=lo ./exchange >log 2>&1 || fail "one host reached another's loopback"
    matches "$(cat log)" "UCX finds no route to rank [01] on host [ab]"
    matches "$(cat log)" 'UCX_NET_DEVICES is "lo"'
}

# The links stay up, so that packets vanish without a word.
cut_b() { ip link set b0 nomaster && ip link set b1 nomaster; }

ends_naming_b() {
    ! wait "$1" || fail "the job succeeded"
    matches "$(cat log)" "lost contact with rank 1 on host b|rank 1: .*lost contact with rank [02] on host [ac]"
    matches "$(cat log)" "on host b"
}

cut_while_busy() {
    STRIDE_LINK_TIMEOUT=1 mpirun -H a,b,c ./exchange 100000 >log 2>&1 &
    await_running
    cut_b
    ends_naming_b $!
}

cut_from_the_start() {
    cut_b
    STRIDE_LINK_TIMEOUT=1 mpirun -H a,b,c ./exchange >log 2>&1 &
    ends_naming_b $!
}

# Nine seconds without packets are no cut, though the first connection is still being made.
survives_late_start() {
    cut_b
    mpirun -H a,b sh -c 'touch running && exec ./exchange' >log 2>&1 &
    await_running
    sleep 9
    ip link set b0 master switch0 && ip link set b1 master switch1
    wait $! || fail "$(cat log)"
    same "$(cat log)" "2 ranks on 2 nodes"
}

# The hosts know each other's hardware addresses, so it is TCP that waits.
late_answer() {
    local network pair own other number address
    for network in 0 1; do
        for pair in "a b 2" "b a 1"; do
            read -r own other number <<<"$pair"
            address=$(ip netns exec "$other" cat "/sys/class/net/eth$network/address")
            ip -netns "$own" neighbour add "10.77.$network.$number" lladdr "$address" dev "eth$network"
        done
    done
    survives_late_start
}

# They do not, so the kernel calls the other host unreachable every three seconds.
late_address() { survives_late_start; }

stopped_is_not_cut() {
    STRIDE_LINK_TIMEOUT=1 mpirun -H a,b ./exchange 20 $((16 * MIB)) >log 2>&1 &
    await_running
    local pid stopped=()
    for pid in $(ip netns pids b); do [[ $(<"/proc/$pid/comm") != exchange ]] || stopped+=("$pid"); done
    same ${#stopped[@]} 1
    kill -STOP "${stopped[@]}"
    sleep 3
    kill -CONT "${stopped[@]}"
    wait $! || fail "$(cat log)"
    same "$(cat log)" "2 ranks on 2 nodes"
}

"$1"
