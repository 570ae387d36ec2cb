#!/bin/bash
# A stand-in, written from the manuals, for the scheduler's tool whose name it is called by.
# None gives its task any input, and each passes on only the variables that the real one does.
set -eu
tool=${0##*/}
echo "$tool" >>"$SANDBOX/calls"
[[ ! -e $SANDBOX/forbidden ]] || { echo "$tool: not permitted" >&2; exit 1; }
usage() { echo "$tool: bad usage: $*" >&2; exit 2; }
bare=(env -i PATH="$PATH" SANDBOX="$SANDBOX")
case $tool in
srun)
    while [[ $1 == --* ]]; do
        [[ $1 != --nodelist=* ]] || IFS=, read -ra nodes <<<"${1#*=}"
        shift
    done
    [[ ! -v SLURM_CPUS_PER_TASK ]] || usage "the task would get only $SLURM_CPUS_PER_TASK CPUs"
    for node in "${nodes[@]}"; do SLURMD_NODENAME=$node VIA=srun:$node "$@" </dev/null & done
    wait
    ;;
pbsdsh)
    [[ $1 == -n && $3 == -- ]] || usage "$@"
    node=$(sed -n "$(($2 + 1))p" "$SANDBOX/nodes")
    "${bare[@]}" PBS_JOBCOOKIE="$PBS_JOBCOOKIE" VIA="pbsdsh:$node" "${@:4}" </dev/null >&2
    ;;
blaunch)
    [[ $1 == -n ]] || usage "$@"
    VIA=blaunch:$2 sh -c "${*:3}" </dev/null
    ;;
qrsh)
    [[ ${*:1:3} == "-inherit -nostdin -V" ]] || usage "$@"
    VIA=qrsh:$4 sh -c "${*:5}" </dev/null
    ;;
oarsh) "${bare[@]}" VIA="oarsh:$1" sh -c "${*:2}" ;;
esac
