#!/bin/bash
# Runs jobs through a real sshd. It is the first process of new network, mount and PID namespaces,
# so it touches nothing outside, and all that it starts ends with it.
# shellcheck disable=SC2016
set -eu
PATH=$PATH:/usr/sbin:/sbin
unset OMPI_MCA_plm_rsh_agent

await() { until "$@"; do sleep 0.02; done; }
is_gone() { ! grep -qsxE 'sleep-rank|stride-agent' /proc/[0-9]*/comm; }

mount -t tmpfs tmpfs /run
mkdir /run/sshd
ip link set lo up
ssh-keygen -q -t ed25519 -N '' -f key
/usr/sbin/sshd -f /dev/null -h "$PWD/key" -o ListenAddress=127.0.0.1:2222 -o StrictModes=no \
    -o AuthorizedKeysFile="$PWD/key.pub" -o PermitRootLogin=yes -o SetEnv=HOME="$PWD"
await test -e /run/sshd.pid
echo "[127.0.0.1]:2222 $(cat key.pub)" >known
export OMPI_MCA_plm_rsh_args="-F /dev/null -i key -o UserKnownHostsFile=known \
    -o KexAlgorithms=curve25519-sha256"
echo '127.0.0.1 port=2222 slots=1' >hosts

echo input | UCX_TLS=tcp "$MPIRUN" --hostfile hosts \
    sh -c 'echo "$0|$UCX_TLS|${SSH_CONNECTION##* }|$(cat)"' "it's \"\$x\" a  b"

echo '127.0.0.1 port=2223' >closed
"$MPIRUN" --hostfile closed true 2>log || echo "refused: $? $(grep -o 'mpirun: [^:]*' log)"

cp "$(command -v sleep)" sleep-rank
"$MPIRUN" --hostfile hosts --host-timeout 2 sh -c 'touch started; exec ./sleep-rank 600' 2>log &
await test -e started
ip link set lo down
wait $! || echo "cut: $? $(cat log)"
await is_gone
echo nothing is left
