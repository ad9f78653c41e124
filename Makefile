# Needs only Python 3.11 or newer and make. `make PYTHON=python3.13` picks another Python.
# `check` also needs Node.js 18 or newer with npm. Without npm, `test` skips the studio's accessibility tests.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: all test test-quick check check-install pictures bench clean

all: $(VENV)/installed
	$(BIN)/foxprint build

test: $(VENV)/installed-dev $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(BIN)/pytest -n auto

test-quick: $(VENV)/installed-dev
	$(BIN)/pytest -n auto -m quick

check: $(VENV)/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx --no eslint
	npx --no -- prettier --check "templates/studio/**/*.js"
	$(BIN)/foxprint lint --strict --spelling --phrasebook
	$(BIN)/foxprint referee check

check-install: all
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	.ci/check-install
	PATH="$$PATH:$(abspath $(BIN))" .ci/check-wheels
	PATH="$$PATH:$(abspath $(BIN))" .ci/check-lowest

pictures: $(VENV)/installed-dev
	$(BIN)/python docs/draw_readme_picture.py
	$(BIN)/python docs/draw_layout_pictures.py
	$(BIN)/python docs/draw_studio_pictures.py

bench: $(VENV)/installed-dev $(VENV)/peers/installed
	$(BIN)/python benchmarks/run.py $(VENV)/peers/bin/python $(if $(EARLIER),--earlier $(EARLIER))

clean:
	$(PYTHON) -c "import pathlib, shutil; [shutil.rmtree(p) for p in pathlib.Path('build').iterdir() if p.is_dir()]"

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@echo > $@

$(VENV)/installed-dev: pyproject.toml $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@echo > $@
	@echo > $(VENV)/installed

$(VENV)/peers/installed: benchmarks/peers/requirements.txt
	$(PYTHON) -m venv $(VENV)/peers
	$(VENV)/peers/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@echo > $@
