VERSION := $(shell cat .python-version)
# The Python that every library is known to install on if this machine has it, and else its own.
PYTHON ?= $(shell python$(VERSION) -c '' 2>/dev/null && echo python$(VERSION) || echo python3)
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < tuple(map(int, "$(VERSION)".split("."))))'
BIN := .venv/bin

.PHONY: run test test-full bench lint pins

run: .venv/requirements.installed
	@exec $(BIN)/tablekeep up $(ARGS)

# Each test is in one of these two: see docs/testing.md.
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
test: .venv/requirements-dev.installed
	$(PYTEST) -m "not full" $(ARGS)

test-full: .venv/requirements-dev.installed
	$(PYTEST) -m full $(ARGS)

bench: .venv/requirements-dev.installed
	@$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# After a change to the dependencies in pyproject.toml. Needs uv; ARGS=--upgrade moves every pin.
PIN = $(UV) pip compile pyproject.toml --quiet --universal --python-version $(VERSION) \
	--no-annotate --custom-compile-command "make pins" $(ARGS)
UV ?= uv
pins:
	$(PIN) --output-file requirements.txt
	$(PIN) --extra dev --constraint requirements.txt --output-file requirements-dev.txt

# A .venv that an older Python made is made again. Tablekeep keeps no data in it.
.venv/made-for-$(VERSION):
	@$(PYTHON) $(NEW_ENOUGH) || { echo "Tablekeep needs Python $(VERSION) or later." \
		"Install it, or name it with PYTHON=/path/to/python." >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv
	@touch $@

# The copy says what is installed, so files that a checkout only touched install nothing.
# pyproject.toml says which function the `tablekeep` command calls.
.venv/%.installed: %.txt pyproject.toml .venv/made-for-$(VERSION)
	@cat $< pyproject.toml | cmp -s - $@ || { echo "Installing into .venv..."; \
		$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $< -e .; } || { \
		echo "A library could not be installed on $$($(BIN)/python -V). Check the network." \
			"If this is not Python $(VERSION), the library may have no build for it yet:" \
			"install Python $(VERSION), then run make again." >&2; \
		rm .venv/made-for-$(VERSION); exit 1; }
	@cat $< pyproject.toml >$@
