# Every target does its own set-up, in .venv. See docs/development.md.

RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p $(RECENT) 2>/dev/null && echo $$p && break; done)

export PIP_DISABLE_PIP_VERSION_CHECK := 1

BIN := .venv/bin
NPM := $(BIN)/python -m tools.node
# Without its hook, since the rules below keep the client up to date.
INSTALL := HATCH_BUILD_NO_HOOKS=true $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

PACKAGES := web/node_modules/.package-lock.json
CLIENT := src/westmarch/server/static/index.html
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o ! -name wire.d.ts -print)

.PHONY: play install test chromium pytest test-all lint lint-python lint-client format bench load kills abilities duels soak scaling compiled-check packaging-check pins
.DELETE_ON_ERROR:

play: .venv/installed $(CLIENT)
	$(BIN)/westmarch $(ARGS)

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

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

load: .venv/installed-bench
	$(BIN)/python -m benchmarks.load $(ARGS)

kills: .venv/installed
	$(BIN)/python -m benchmarks.kills $(ARGS)

abilities: .venv/installed
	$(BIN)/python -m benchmarks.abilities $(ARGS)

duels: .venv/installed
	$(BIN)/python -m benchmarks.duels $(ARGS)

soak: .venv/installed
	$(BIN)/python -m benchmarks.soak $(ARGS)

scaling: .venv/installed-bench
	$(BIN)/python -m benchmarks.scaling $(ARGS)

compiled-check: .venv/installed-dev
	$(BIN)/python -m tools.compiled_check $(ARGS)

packaging-check: .venv/installed-dev
	$(BIN)/pytest -m "slow or not slow" tests/test_packaging.py $(ARGS)

pins:
	$(PYTHON) -m venv --clear build/pins
	HATCH_BUILD_NO_HOOKS=true build/pins/bin/python -m pip install --quiet --upgrade setuptools ".[dev,bench]"
	build/pins/bin/python -m pip list --format freeze --exclude westmarch --exclude pip > constraints.txt
	rm -r build/pins

$(BIN)/pip:
	@$(or $(PYTHON),false) $(RECENT) || { echo "Westmarch needs Python 3.11 or later: name one with PYTHON=." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) ".[$*]"
	@touch $@

$(PACKAGES): web/package-lock.json | .venv/installed
	$(NPM) ci --include=dev --no-audit --no-fund

$(CLIENT): $(PACKAGES) $(CLIENT_SOURCES)
	$(NPM) run build
