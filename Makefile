PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench browser

run: .venv/.app
	$(BIN)/python -m svmviz $(ARGS)

test: browser
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.12 ci svmviz

bench: browser
	$(BIN)/python -m benchmarks $(ARGS)

browser: .venv/.dev
	$(BIN)/python -m tests.browser.chromium

.venv/.app: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/.dev: .venv/.app pyproject.toml
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@
