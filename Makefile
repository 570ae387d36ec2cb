# Stride MPI. docs/install.md describes the targets.

PREFIX  ?= /usr/local
PROFILE ?= release
ABIS    ?= mpich standard openmpi
STAGE   := build/stage

# Debian's names. scripts/require installs or names those that are missing.
BUILD_PACKAGES       := gcc pkg-config libhwloc-dev libudev-dev
DEMO_PACKAGES        := $(BUILD_PACKAGES) g++ libeigen3-dev
TEST_PACKAGES        := $(DEMO_PACKAGES) gfortran python3 cmake iproute2 libucx0 libmpich-dev valgrind
CONFORMANCE_PACKAGES := $(TEST_PACKAGES) python3-venv meson ninja-build autoconf libclang-dev libopenmpi-dev netpipe-mpich2 \
                        libhdf5-mpich-dev scalapack-mpi-test hpcc lammps lammps-examples openmpi-bin slurm-wlm munge chromium

export PREFIX PROFILE ABIS

.PHONY: all stage install demo test lint bench soak conformance dist clean header header-check

all: stage

# A complete installation under build/, which everything else uses.
stage:
	cargo build $(if $(filter release,$(PROFILE)),--release) $(ABIS:%=-p stride-%) -p stride-launcher
	scripts/stage $(STAGE)

install: stage
	scripts/install $(STAGE) "$$DESTDIR$$PREFIX"

demo:
	scripts/require $(DEMO_PACKAGES)
	$(MAKE) stage
	$(STAGE)/bin/mpicxx $$(pkg-config --cflags eigen3) examples/eigen_strided_get.cpp -o build/eigen_strided_get
	$(STAGE)/bin/mpirun -np 2 build/eigen_strided_get

test:
	scripts/require $(TEST_PACKAGES)
	$(MAKE) stage
	timeout 1200 cargo test --workspace
	c-tests/run.py
	c-tests/run.py --check --quick
	c-tests/run.py --abi standard --quick
	c-tests/run.py --abi openmpi --quick environment datatype p2p

lint:
	scripts/lint

bench: stage
	bench/run.py $(ONLY)

soak: stage
	c-tests/run.py --only soak $(ONLY)
	cargo test --release -p stride --lib -- --ignored coll::

conformance:
	scripts/require $(CONFORMANCE_PACKAGES)
	$(MAKE) stage
	c-tests/run.py --only conformance --verbose $(ONLY)

dist: stage
	scripts/dist dist

clean:
	rm -rf build dist target

# The generated parts of mpi.h. After a conflict in them, take either side and run `make header`.
header:
	cargo run --quiet -p stride-header

header-check:
	cargo run --quiet -p stride-header -- --check
