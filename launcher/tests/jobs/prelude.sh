# shellcheck shell=bash disable=SC2034
# What the scripts of test ranks may use.
rank=${PMI_RANK:-}

# Sends a PMI request and leaves the answer in $answer.
ask() {
    printf 'cmd=%s\n' "$*" >&"$PMI_FD"
    IFS= read -r answer <&"$PMI_FD"
}

show() { ask "$@" && echo "$answer"; }
init() { ask init pmi_version=1 pmi_subversion=1; }
barrier() { ask barrier_in; }
finalize() { ask finalize; }

# The arguments in hexadecimal, with a NUL between them.
hex() { printf '%s\0' "$@" | head -c -1 | od -An -v -tx1 | tr -d ' \n'; }

# Returns when every rank has come this far, and prints "ready" once.
ready() {
    barrier
    [ "$rank" != 0 ] || echo ready
}

# Waits for a signal, with children that try to outlive the rank.
linger() {
    setsid sleep 600 &
    (sleep 600 &)
    ready
    wait
}

# Waits for a trap to end the rank. Bash does not run one whose signal came just before `read` blocks.
await_trap() {
    while true; do sleep 0.05; done
}
