# Every target sets up what it needs in .venv.
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null \
	&& echo $$p && break; done)
VENV ?= .venv
BIN = $(VENV)/bin
DATA ?= quickdraw/train
RUN ?= runs/latest
BUNDLE ?= $(RUN)/doodlenet
RAW ?= $(or $(QUICKDRAW_DIR),quickdraw)/raw
PEER ?= $(or $(QUICKDRAW_DIR),quickdraw)/../peer

.PHONY: run test lint lock fonts model bench demo-gallery test-box

run: $(VENV)/box.stamp
	$(BIN)/doodlebox run $(ARGS)

# A worker for each core, so each keeps to one thread.
test: $(VENV)/dev.stamp
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Drawings in DATA to a measured bundle. Exit code 3 is "no Edge TPU compiler here".
model: $(VENV)/tools.stamp
	$(BIN)/doodlebox-tools train "$(DATA)" --out "$(RUN)" $(ARGS)
	$(BIN)/doodlebox-tools quantize "$(RUN)/float.pt" "$(DATA)" --out "$(BUNDLE)"
	$(BIN)/doodlebox-tools evaluate "$(DATA)" --validation --model "$(BUNDLE)" \
		--checkpoint "$(RUN)/float.pt" --out "$(RUN)"
	$(BIN)/doodlebox-tools check "$(BUNDLE)"
	$(BIN)/doodlebox-tools compile "$(BUNDLE)" || test $$? = 3

# docs/benchmarks.md says where PEER comes from. Exit code 3 is "the arm64 guest cannot run here".
bench: $(VENV)/bench.stamp
	$(BIN)/doodlebox bench
	$(BIN)/doodlebox-tools race "$(RAW)" --peer "$(PEER)"
	PYTHONPATH=tests $(BIN)/python benchmarks/arm_counts.py "$(RAW)" --peer "$(PEER)" || test $$? = 3

# The first run downloads the image-text model, about 800 MB. `doodlebox gallery rollback` undoes it.
demo-gallery: $(VENV)/gallery.stamp
	$(BIN)/doodlebox-tools demo-gallery --out build/demo-gallery
	$(BIN)/doodlebox gallery install build/demo-gallery

# Builds an arm64 guest and plays on it. Needs root; see docs/building.md.
test-box: $(VENV)/dev.stamp
	$(BIN)/pytest tests/box $(ARGS)

# Cuts the shipped fonts anew. Needs Debian's fonts-noto-cjk and fonts-noto-core.
fonts: $(VENV)/dev.stamp
	$(BIN)/python tools/subset_fonts.py

# Needs uv. Add ARGS=--upgrade to move to newer versions.
lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(ARGS)

EXTRAS_dev = [lab,gallery,dev]
EXTRAS_tools = [tools]
EXTRAS_gallery = [gallery]
EXTRAS_bench = [bench]

$(VENV)/%.stamp: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.$(EXTRAS_$*)'
	touch $@

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Doodlebox needs Python 3.11, 3.12 or 3.13" >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)
