# shellcheck shell=bash
# Sourced by the scripts that run on the test hosts of scripts/with-test-hosts.
source "$(dirname "${BASH_SOURCE[0]}")/../common/check.sh"
[[ -e /run/enter-host ]] || exec "$ROOT/scripts/with-test-hosts" "$0" "$@"

export UCX_TLS=tcp

# sent packets|bytes LINK...: how many the hosts have sent on these links.
sent() {
    local link total=0
    for link in "${@:2}"; do total=$((total + $(<"/sys/class/net/$link/statistics/rx_$1"))); done
    echo $total
}

build_exchange() { mpicc "$ROOT/c-tests/hosts/programs/exchange.c" -o exchange; }
