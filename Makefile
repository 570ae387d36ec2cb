# Stride MPI. docs/install.md describes the targets.

PREFIX  ?= /usr/local
PROFILE ?= release
ABIS    ?= $(notdir $(wildcard abi/mpich abi/standard abi/openmpi))
STAGE   := build/stage

export PROFILE ABIS

.PHONY: all stage install clean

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
