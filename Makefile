# The first of these that is Python 3.14 or later creates the environment.
PYTHON ?= python3.14 python3.15 python3
# Each is also tried outside the checkout: inside, a pyenv shim fails unless .python-version's release is installed.
PRINT_INTERPRETER := import sys; assert sys.version_info >= (3, 14); print(sys.executable)
INTERPRETER = $(or $(shell for python in $(PYTHON); do for directory in . /; do \
	(cd $$directory && $$python -c '$(PRINT_INTERPRETER)' 2>/dev/null) && exit; done; done), \
	$(error Python 3.14 or later is required; tried PYTHON=$(PYTHON)))
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
LOWEST := build/lowest
LOWEST_PIP := $(LOWEST)/bin/python -m pip --disable-pip-version-check install --quiet --no-compile --constraint $(LOWEST)/constraints.txt
CYTHON_SOURCES := $(shell find src -name '*.pyx' -o -name '*.px[di]')
HEADERS := $(shell find src -name '*.h')

.PHONY: run test lint bench test-lowest test-avx512 test-arm test-sanitize clean

run: $(VENV)/built
	$(BIN)/cascade detect examples --annotate out

test: $(VENV)/tools
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(CYTHON_SOURCES)

bench: $(VENV)/tools
	$(BIN)/python -m bench.scaling $(ARGS)

# Without isolation, so that the build too has the oldest setuptools and Cython.
test-lowest:
	"$(INTERPRETER)" -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python tests/builds/lowest.py > $(LOWEST)/constraints.txt
	$(LOWEST_PIP) setuptools Cython
	$(LOWEST_PIP) --no-build-isolation --no-deps .
	$(LOWEST_PIP) --only-binary :all: 'cascade-detect[dev]'
	$(LOWEST)/bin/pytest $(ARGS)

test-avx512 test-arm test-sanitize: test-%: $(VENV)/tools
	$(BIN)/python tests/builds/run.py $* $(ARGS)

clean:
	rm -rf $(VENV) build dist out src/*.egg-info
	find src -name '*.so' -delete

$(VENV)/created:
	"$(INTERPRETER)" -m venv $(VENV)
	touch $@

# Without isolation, so that later rebuilds use the same setuptools and Cython, and reuse this build's files.
$(VENV)/installed: $(VENV)/created pyproject.toml
	$(PIP) --upgrade setuptools Cython
	$(PIP) --no-build-isolation --editable .
	touch $@

$(VENV)/built: $(VENV)/installed setup.py $(CYTHON_SOURCES) $(HEADERS)
	$(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

# By name, pip adds the extra to the package that is already installed, and does not compile it again.
$(VENV)/tools: pyproject.toml | $(VENV)/built
	$(PIP) 'cascade-detect[dev]'
	touch $@
