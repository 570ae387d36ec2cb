# shellcheck shell=bash
# Sourced by the scripts that run in scripts/rigs/guest.

packets_sent() { cat /sys/class/infiniband/rxe0/ports/1/hw_counters/sent_pkts; }

# over_rdma LEAST COMMAND...: the command must succeed, and send that many packets through the device.
over_rdma() {
    local before
    before=$(packets_sent)
    "${@:2}" || fail "status $? from: ${*:2}"
    (($(packets_sent) - before >= $1)) || fail "fewer than $1 packets crossed the device in: ${*:2}"
}
