#!/bin/bash
# tags: conformance
source "$(dirname "$0")/../common/check.sh"

cp -R "$ROOT/c-tests/tools/projects" .
cd projects/autoconf || exit
autoconf
./configure --quiet
make --quiet
check_sum "$(mpirun --no-swap -n 2 ./sum)"
echo "autoconf built a program that runs"
