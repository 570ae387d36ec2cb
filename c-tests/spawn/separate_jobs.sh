#!/bin/bash
# Jobs that were started separately meet, with and without mpirun, on one host and on stand-ins for two.
# abis: mpich
# shellcheck source=c-tests/common/check.sh
source "$(dirname "$0")/../common/check.sh"

mpicc -Wall -Wextra -Werror -D_GNU_SOURCE -I"$ROOT/c-tests/common" "$ROOT/c-tests/spawn/programs/service.c" \
    "$ROOT/c-tests/common/check.c" -Wl,--wrap=MPI_Init,--wrap=MPI_Init_thread -o service

# meet SERVER_LAUNCHER CLIENT_LAUNCHER RANKS_IN_ALL [ADDRESS]
meet() {
    local server client
    read -ra server <<<"$1"
    read -ra client <<<"$2"
    "${server[@]}" ./service serve "$PWD" "${@:4}" >served &
    "${client[@]}" ./service call "$PWD" "${@:4}"
    wait $!
    matches "$(cat served)" "^$3 $3 $"
}

meet "mpirun -np 2" "mpirun -np 3 -H localhost:3" 5
meet env "mpirun -np 2" 3
meet env env 2

# when_client_dies STATE: prints the server's status and its messages.
when_client_dies() {
    mpirun -np 2 ./service serve "$PWD" >served 2>&1 &
    DIE=$1 ./service call "$PWD" && fail "the client did not die"
    wait $! && echo "status 0" || echo "status $?: $(cat served)"
}

same "$(when_client_dies apart)" "status 0"
matches "$(when_client_dies connected)" "^status 1: .*connected through a port has died"

export UCX_NET_DEVICES=lo
meet "mpirun -launcher fork -hosts a,b -np 2" "mpirun -launcher fork -hosts c,b -np 2" 4 127.0.0.1
