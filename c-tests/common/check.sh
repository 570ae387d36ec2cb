# shellcheck shell=bash
# What test scripts share. They start in an empty directory, with the installation in $PREFIX.
set -euo pipefail

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# Downloads are kept here from run to run.
CACHE=$ROOT/build/conformance

fail() {
    echo "CHECK FAILED: $*" >&2
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# same GOT WANTED
same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

# matches TEXT REGEX
matches() { grep -qE -- "$2" <<<"$1" || fail "no /$2/ in: $1"; }

# on_stride RANKS COMMAND...: runs a job, and asserts from the loader's own log that every rank loaded our
# library and nothing of another MPI.
on_stride() {
    local ranks=$1 logs
    logs=$(mktemp -d -p "$PWD")
    "$PREFIX/bin/mpirun" -n "$ranks" -x LD_DEBUG=libs -x LD_DEBUG_OUTPUT="$logs/rank" "${@:2}" || fail "status $? from: ${*:2}"
    sed -n 's/.*calling init: //p' "$logs"/* | grep -E '/lib(mpi|open-pal|open-rte)[^/]*$' >"$logs.all" || true
    ! grep -vF "$PREFIX/lib/" "$logs.all" >&2 || fail "another MPI was loaded"
    (($(grep -cE '/libmpi(_abi)?\.so\.[0-9]+$' "$logs.all") >= ranks)) || fail "not every rank loaded our library"
}

# python_with NAME REQUIREMENT...: prints the path of a virtual environment that holds these packages.
python_with() {
    local environment=$CACHE/$1
    if [[ ! -e $environment/complete ]]; then
        python3 -m venv "$environment" && "$environment/bin/pip" install -q "${@:2}" >&2 && touch "$environment/complete"
    fi || fail "cannot install ${*:2}"
    echo "$environment"
}

# What tools/projects/sum.c prints at two ranks.
check_sum() { matches "$1" '^2 ranks, sum 1, on Stride MPI'; }
