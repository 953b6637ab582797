PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow test-model test-osrm test-install lint

demo: .venv/installed
	$(BIN)/optalk demo

test: .venv/installed
	$(BIN)/pytest -q --numprocesses 2 --dist loadgroup --no-loadscope-reorder

test-slow: .venv/installed
	$(BIN)/pytest -q --numprocesses 2 --dist loadgroup -m slow

test-model: .venv/installed
	$(BIN)/pytest -q -m real_model

# Only the wheel's programs are used, so its Python need not be ours.
test-osrm: .venv/installed
	$(BIN)/pip install --quiet --upgrade --no-deps --only-binary :all: --python-version 3.12 \
		--target .venv/osrm osrm-bindings==26.10.0
	OSRM_PACKAGE=.venv/osrm/osrm $(BIN)/pytest -q -m osrm

test-install: .venv/installed
	$(BIN)/pytest -q -m install

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
