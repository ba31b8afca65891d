PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
SYSTEMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc

.PHONY: setup run test lint format bench load try-wheel try-git lock no-interpreter

setup: .venv/.installed

# The link to the interpreter breaks when the system's Python is replaced.
.venv/.installed: pyproject.toml requirements-dev.txt $(if $(realpath $(BIN)/python),,no-interpreter)
	@command -v $(PYTHON) >/dev/null || { echo "Pointwright needs Python 3.11 or newer, and $(PYTHON) was not found. Install it, or name it: make PYTHON=python3.11" >&2; exit 2; }
	@$(PYTHON) bootstrap.py

run: setup
	exec $(BIN)/pointwright serve --port $(PORT) $(ARGS)

test: setup
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --maxschedchunk 10 $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: setup
	$(BIN)/python -m benchmarks $(ARGS)

load: setup
	$(BIN)/python -m benchmarks.load $(ARGS)

try-wheel: setup
	$(BIN)/pytest tests/system/installation/try_installing.py -k from_a_wheel

try-git: setup
	$(BIN)/pytest tests/system/installation/try_installing.py -k from_a_git_url

# Run it after changing the dependencies in pyproject.toml. It fails if a pin has no wheel for one of SYSTEMS.
lock:
	@command -v uv >/dev/null || { echo "make lock needs uv, which was not found. Install it: pipx install uv" >&2; exit 2; }
	$(COMPILE) -o requirements.txt
	$(COMPILE) --extra dev --constraint requirements.txt -o requirements-dev.txt
	for system in $(SYSTEMS); do MACOSX_DEPLOYMENT_TARGET=13.0 uv pip compile --quiet --only-binary :all: \
		--python-version 3.11 --python-platform $$system requirements-dev.txt >/dev/null || exit; done
