PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-model test-install lint

demo: .venv/installed
	$(BIN)/optalk demo

test: .venv/installed
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile

test-model: .venv/installed
	$(BIN)/pytest -q -m real_model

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
