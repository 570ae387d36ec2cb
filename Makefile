# Stride MPI. docs/install.md describes the targets.

PREFIX  ?= /usr/local
PROFILE ?= release
ABIS    ?= mpich standard openmpi
# The ABI that the wrappers, pkg-config and CMake build for unless told otherwise; mpich if it is empty.
DEFAULT_ABI ?=
# Rust's name for another kind of machine to build for. Other tools set this variable too, so only the command line counts.
TARGET  :=
STAGE   := build/$(TARGET:%=%/)stage

# Debian's names. scripts/require installs or names those that are missing.
BUILD_PACKAGES       := gcc pkg-config libhwloc-dev libudev-dev
DEMO_PACKAGES        := $(BUILD_PACKAGES) g++ libeigen3-dev
TEST_PACKAGES        := $(DEMO_PACKAGES) gfortran python3 cmake iproute2 libucx0 libmpich-dev valgrind gdb
CONFORMANCE_PACKAGES := $(TEST_PACKAGES) python3-venv meson ninja-build autoconf libclang-dev libopenmpi-dev netpipe-mpich2 \
                        libhdf5-mpich-dev scalapack-mpi-test hpcc lammps lammps-examples openmpi-bin mpgrafic slurm-wlm munge libpmix-dev strace chromium

export PREFIX PROFILE ABIS DEFAULT_ABI

ifdef TARGET
export TARGET
# TARGET_ROOT is a directory that holds the target's /usr, if that is not installed here.
GNU_TARGET       := $(subst -unknown-,-,$(TARGET))
CARGO_TARGET     := CARGO_TARGET_$(shell echo '$(TARGET)' | tr a-z- A-Z_)
TARGET_LIBRARIES := $(addprefix $(TARGET_ROOT)/,usr/lib/$(GNU_TARGET) lib/$(GNU_TARGET) usr/lib64)
export TARGET_CC ?= $(if $(filter command line,$(origin CC)),$(CC),$(GNU_TARGET)-gcc)
export TARGET_FC ?= $(if $(filter command line,$(origin FC)),$(FC),$(GNU_TARGET)-gfortran)
export $(CARGO_TARGET)_LINKER ?= $(TARGET_CC)
# A make within make must not add them again: with other flags, cargo rebuilds everything.
LINK_FLAGS       := $(TARGET_LIBRARIES:%=-Clink-arg=-Wl,-rpath-link,%)
export $(CARGO_TARGET)_RUSTFLAGS := $(strip $(filter-out $(LINK_FLAGS),$($(CARGO_TARGET)_RUSTFLAGS)) $(LINK_FLAGS))
export TARGET_PKG_CONFIG_ALLOW_CROSS := 1
export TARGET_PKG_CONFIG_SYSROOT_DIR ?= $(TARGET_ROOT)/
export TARGET_PKG_CONFIG_LIBDIR ?= $(subst $() ,:,$(TARGET_LIBRARIES:=/pkgconfig))
endif

.PHONY: all stage install demo test-packages test lint bench soak conformance dist clean header header-check

all: stage

# A complete installation under build/, which everything else uses.
stage:
ifdef TARGET
	@command -v $(firstword $(TARGET_CC)) >/dev/null || { echo "There is no $(TARGET_CC). Install it, or set TARGET_CC." >&2; exit 1; }
endif
	cargo build $(CARGO_FLAGS) $(if $(filter release,$(PROFILE)),--release) $(TARGET:%=--target %) $(ABIS:%=-p stride-%) -p stride-launcher -p stride-info
	scripts/stage $(STAGE)

# Packages are looked for only after a failure, since an hwloc from elsewhere may need fewer.
install:
	$(MAKE) stage || { $(if $(TARGET),,scripts/require --only-name $(BUILD_PACKAGES);) exit 1; }
	scripts/install $(STAGE) "$$DESTDIR$$PREFIX"

demo:
	scripts/require $(DEMO_PACKAGES)
	$(MAKE) stage
	$(STAGE)/bin/mpicxx $$(pkg-config --cflags eigen3) examples/eigen_strided_get.cpp -o build/eigen_strided_get
	$(STAGE)/bin/mpirun -np 2 build/eigen_strided_get

test-packages:
	scripts/require $(TEST_PACKAGES)

test: test-packages
	$(MAKE) stage
	timeout 1200 cargo test --workspace
	c-tests/run.py
	c-tests/run.py --check --quick
	c-tests/run.py --abi standard --quick
	c-tests/run.py --abi openmpi --quick environment datatype p2p habits fortran

lint:
	scripts/lint

bench: stage
	bench/run.py $(ONLY)
ifndef ONLY
	$(STAGE)/bin/mpifort -O2 bench/sections.f90 -o build/sections && $(STAGE)/bin/mpirun -np 2 build/sections
endif

soak: stage
	c-tests/run.py --only soak $(ONLY)
	cargo test --release -p stride --lib -- --ignored coll::

conformance:
	scripts/require $(CONFORMANCE_PACKAGES)
	$(MAKE) stage
	c-tests/run.py --only conformance --verbose $(ONLY)

dist: stage
	scripts/dist dist $(STAGE) $(firstword $(subst -, ,$(TARGET)))

clean:
	rm -rf build dist target

# The generated parts of mpi.h. After a conflict in them, take either side and run `make header`.
header:
	cargo run --quiet -p stride-header

header-check:
	cargo run --quiet -p stride-header -- --check
