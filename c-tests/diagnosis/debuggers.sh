#!/bin/bash
# gdb finds the ranks through MPIR, and -gdb and --xterm put ranks under a debugger and in windows.
# tags: erroneous native
# timeout: 200
source "$(dirname "$0")/programs/lines.sh"

mkdir bin
cat >bin/xterm <<'END'
#!/bin/sh
echo "window '$2' $3"
while [ "$1" != -e ]; do shift; done
shift
exec "$@"
END
chmod +x bin/xterm
PATH=$PWD/bin:$PATH ends 0 --xterm '0,2-3!' -n 5 ./faults none
same "$(sort <<<"$log" | xargs)" "window rank 0 -hold window rank 2 -hold window rank 3 -hold"
ends 1 --xterm '0;date' -n 1 ./faults none
matches "$log" "xterm"

command -v gdb >/dev/null || skip "needs gdb"
cat >commands <<'END'
set language c
break MPIR_Breakpoint
starti
set *(int *)&MPIR_being_debugged = 1
continue
printf "size %d, state %d\n", *(int *)&MPIR_proctable_size, *(int *)&MPIR_debug_state
set $second = *(char ***)&MPIR_proctable + 3
printf "host %s, program %s\n", $second[0], $second[1]
eval "shell tr '\\0' '\\n' </proc/%d/environ | grep ^PMI_RANK=", *(int *)($second + 2)
continue
END
log=$(gdb -nx -batch -iex 'set debuginfod enabled off' -x commands --args mpirun -n 2 ./faults none 2>&1)
for line in "size 2, state 1" "host .+, program .*/faults$" "^PMI_RANK=1$" "exited normally"; do matches "$log" "$line"; done

log=$(printf 'run\nbacktrace\n' | DEBUGINFOD_URLS='' TERM=dumb mpirun "${flags[@]}" -gdb -n 1 ./faults segv 2>&1) || true
matches "$log" '^\[0\] .*#0 .* segv \(\) at .*faults.c'
