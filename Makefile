# Every target does its own set-up, in .venv. See docs/development.md.

RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p $(RECENT) 2>/dev/null && echo $$p && break; done)

export PIP_DISABLE_PIP_VERSION_CHECK := 1

BIN := .venv/bin
NPM := $(BIN)/python -m tools.node
# Without its hook, since the rules below keep the client up to date.
INSTALL := HATCH_BUILD_NO_HOOKS=true $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

# With FAST=1, play and the benchmarks run the compiled build, which has an environment of its own.
ENV := $(if $(FAST),.venv-fast,.venv)
FAST_PIP := .venv-fast/bin/python -m pip
FAST_WHEEL = $$(echo .venv-fast/wheel/*.whl)
SOURCES := $(shell find src tools -name __pycache__ -prune -o -name static -prune -o -type f -print)

PACKAGES := web/node_modules/.package-lock.json
CLIENT := src/westmarch/server/static/index.html
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o ! -name wire.d.ts -print)

.PHONY: play fast install test chromium pytest test-all lint lint-python lint-client format bench strength load kills abilities duels soak scaling compiled-check packaging-check pins
.DELETE_ON_ERROR:

play: $(ENV)/installed $(if $(FAST),,$(CLIENT))
	$(ENV)/bin/westmarch $(ARGS)

fast: .venv-fast/installed
	@echo "To use it: make play FAST=1, make bench FAST=1, or .venv-fast/bin/westmarch"

install: .venv/installed-dev $(CLIENT)

# Downloads, the linters and the tests each leave a core idle at times, so they run side by side.
test:
	$(MAKE) --jobs 3 pytest lint

chromium: .venv/installed-dev
	$(BIN)/python -m tools.chromium

pytest: chromium $(CLIENT)
	$(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal $(ARGS)

test-all:
	$(MAKE) test ARGS='-m "slow or not slow" $(ARGS)'

lint: lint-client lint-python

lint-python: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-client: .venv/installed-dev $(PACKAGES)
	PYTHON="$(CURDIR)/$(BIN)/python" $(NPM) run types
	$(NPM) run check

format: .venv/installed-dev $(PACKAGES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

bench: $(ENV)/installed-bench
	$(ENV)/bin/python -m benchmarks.speed $(ARGS)

strength: $(ENV)/installed
	$(ENV)/bin/python -m benchmarks.targets $(ARGS)

load: $(ENV)/installed-bench
	$(ENV)/bin/python -m benchmarks.load $(ARGS)

kills: $(ENV)/installed
	$(ENV)/bin/python -m benchmarks.kills $(ARGS)

abilities: $(ENV)/installed
	$(ENV)/bin/python -m benchmarks.abilities $(ARGS)

duels: $(ENV)/installed
	$(ENV)/bin/python -m benchmarks.duels $(ARGS)

soak: $(ENV)/installed
	$(ENV)/bin/python -m benchmarks.soak $(ARGS)

scaling: $(ENV)/installed-bench
	$(ENV)/bin/python -m benchmarks.scaling $(ARGS)

compiled-check: .venv/installed-dev
	$(BIN)/python -m tools.compiled_check $(ARGS)

packaging-check: .venv/installed-dev
	$(BIN)/pytest -m "slow or not slow" tests/test_packaging.py $(ARGS)

pins:
	$(PYTHON) -m venv --clear build/pins
	HATCH_BUILD_NO_HOOKS=true build/pins/bin/python -m pip install --quiet --upgrade setuptools ".[dev,bench]"
	build/pins/bin/python -m pip list --format freeze --exclude westmarch --exclude pip > constraints.txt
	rm -r build/pins

$(BIN)/pip .venv-fast/bin/pip:
	@$(or $(PYTHON),false) $(RECENT) || { echo "Westmarch needs Python 3.11 or later: name one with PYTHON=." >&2; exit 1; }
	$(PYTHON) -m venv $(@:/bin/pip=)

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) ".[$*]"
	@touch $@

# A build that fell back on pure Python leaves no mark, so that the next one tries again.
.venv-fast/installed: pyproject.toml constraints.txt $(SOURCES) $(CLIENT_SOURCES) | .venv-fast/bin/pip
	@echo "Compiling Westmarch, which takes a few minutes."
	rm -rf $@ .venv-fast/wheel
	WESTMARCH_COMPILE=1 $(FAST_PIP) wheel --quiet --no-deps --wheel-dir .venv-fast/wheel .
	$(FAST_PIP) install --quiet --force-reinstall --constraint constraints.txt $(FAST_WHEEL)
	@.venv-fast/bin/westmarch --version
	@if .venv-fast/bin/westmarch --lang en --version 2>/dev/null | grep -q compiled; then touch $@; fi

.venv-fast/installed-%: .venv-fast/installed
	$(FAST_PIP) install --quiet --constraint constraints.txt "$(FAST_WHEEL)[$*]"
	@touch $@

$(PACKAGES): web/package-lock.json | .venv/installed
	$(NPM) ci --include=dev --no-audit --no-fund

$(CLIENT): $(PACKAGES) $(CLIENT_SOURCES)
	$(NPM) run build
