PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4

.PHONY: run test test-slow test-orca lint bench soak

run: $(VENV)/has-server
	@exec $(BIN)/python run_server.py $(ARGS)

test: $(VENV)/has-test
	$(PYTEST) --dist loadfile -m "not slow and not orca" $(ARGS)

test-slow: $(VENV)/has-test
	$(PYTEST) -m slow $(ARGS)

# In one process, because Orca will not start beside another.
test-orca: $(VENV)/has-test
	$(BIN)/python -m pytest tests/web/orca $(ARGS)

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/has-server
	@$(BIN)/python -m benchmarks $(ARGS)

soak: $(VENV)/has-test
	PROPERTY_EXAMPLES=2000 $(BIN)/python -m pytest --quiet --numprocesses auto \
		tests/fuzz tests/net/telnet/test_decoder.py tests/net/telnet/test_negotiation.py
	@$(BIN)/python -m tests.simulation $(ARGS)

$(VENV)/has-server: setup.cfg pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/has-%: $(VENV)/has-server
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
