# Stride MPI. docs/install.md describes the targets.

PREFIX  ?= /usr/local
PROFILE ?= release
ABIS    ?= $(notdir $(wildcard abi/mpich abi/standard abi/openmpi))
STAGE   := build/stage

export PROFILE ABIS

.PHONY: all stage install clean header header-check

all: stage

# A complete installation under build/, which everything else uses.
stage:
	cargo build $(if $(filter release,$(PROFILE)),--release) $(ABIS:%=-p stride-%) $(if $(wildcard launcher/Cargo.toml),-p stride-launcher)
	scripts/stage $(STAGE)

install: stage
	scripts/install $(STAGE) "$$DESTDIR$$PREFIX"
install: export PREFIX := $(PREFIX)

clean:
	rm -rf build dist target

# The generated parts of mpi.h. After a conflict in them, take either side and run `make header`.
header:
	cargo run --quiet -p stride-header

header-check:
	cargo run --quiet -p stride-header -- --check
