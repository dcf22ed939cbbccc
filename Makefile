# Each target sets up what it needs. A bare `make` lists them.

PYTHON ?= python3
MIRROR ?= $(wildcard ../shared/corpora)
RAW ?= $(if $(MIRROR),$(wildcard $(MIRROR)/raw))
BUILD ?= build
SEEDS ?= 1
export BUILD RAW CTB6 DEVICE

# One thread for each run, so that `make -j2` does not oversubscribe the cores.
export OPENBLAS_NUM_THREADS := 1
export OMP_NUM_THREADS := 1
export VECLIB_MAXIMUM_THREADS := 1
MAKEFLAGS += --no-print-directory

RUN := .venv/bin
TEST := build/envs/test/bin
CUDA := build/envs/cuda/bin
BENCH := build/envs/$(if $(filter cuda,$(DEVICE)),bench-cuda,bench)/bin
REPRODUCE := build/envs/$(if $(filter cuda,$(DEVICE)),reproduce-cuda,reproduce)/bin
SAMPLE := 猫占领了婴儿床。\n研究生命起源的研究生今年增加了23.4%%，详见https://example.org/a?b=1。\n
SIGHAN := corpora/data/sighan2005

.PHONY: help install segment data data-table3 reproduce-table3 table3-runs score reproduce-ma reproduce-liu \
        reproduce-ours run models bench publish test test-cuda fuzz lint

help:
	@sed -n 's/^## //p' Makefile

## make install                 .venv, with .venv/bin/segmenter
install: .venv/ready

## make segment                 a sample; or INPUT=file [OUTPUT=file] [MODEL=name]
segment: .venv/ready
	@$(if $(INPUT),,printf '$(SAMPLE)' |) $(RUN)/segmenter cut $(if $(INPUT),"$(INPUT)") \
		$(if $(OUTPUT),-o "$(OUTPUT)") $(if $(MODEL),-m "$(MODEL)")

## make data                    download and verify the corpora [MIRROR=folder]
data: .venv/ready
	@$(RUN)/python -m corpora.fetch --mirror "$(MIRROR)"

data-table3: .venv/ready
	@$(RUN)/python -m corpora.fetch --mirror "$(MIRROR)" 'sighan2005/pku*' 'sighan2005/msr*'

# Make the runs of group $(2) that are not finished, with the Python in $(1). The plan is a makefile
# of its own, so that `make -j2` schedules the runs.
runs = plan=$$($(1)/python -m eval.plan '$(2)' --corpus "$(CORPUS)" --seeds "$(SEEDS)") && \
	printf '%s\n' "$$plan" | $(MAKE) --keep-going -f -

table3-runs: data-table3
	+@$(call runs,$(RUN),table3)

## make reproduce-table3        Ma & Hinrichs' Table 3, beside ours [SEEDS=3]
reproduce-table3: table3-runs
	@$(RUN)/python -m eval.reports table3 --seeds "$(SEEDS)"

## make score                   the Table 3 outputs; or GOLD=file OUTPUT=file [VOCABULARY=file]
ifeq ($(GOLD)$(OUTPUT),)
score: table3-runs
	@for corpus in $(or $(CORPUS),pku msr); do echo "$$corpus:"; \
		$(RUN)/segmenter score $(SIGHAN)/$${corpus}_test_gold.utf8 $(BUILD)/outputs/$$corpus-matching.txt \
			--vocabulary $(SIGHAN)/$${corpus}_training_words.utf8 || exit; done
else
score: .venv/ready
	$(if $(and $(GOLD),$(OUTPUT)),,$(error give both GOLD= and OUTPUT=))
	@$(RUN)/segmenter score "$(GOLD)" "$(OUTPUT)" $(if $(VOCABULARY),--vocabulary "$(VOCABULARY)")
endif

## make reproduce-ma            every result of Ma & Hinrichs 2015 [RAW=folder]
## make reproduce-liu           every result of Liu et al. 2016 [CORPUS=pku] [RAW=folder] [CTB6=folder]
## make reproduce-ours          the models that go beyond the papers
reproduce-ma: table3-runs
reproduce-liu reproduce-ours: data
reproduce-ma reproduce-liu reproduce-ours: reproduce-%: $(REPRODUCE)/ready
	+@$(call runs,$(REPRODUCE),$*)
	$(if $(filter ours,$*),@$(REPRODUCE)/python -m eval.domains && $(REPRODUCE)/python -m eval.pos)
	@$(REPRODUCE)/python -m eval.reports $*

## make run NAMES=pattern       only the runs of eval/experiments.yaml that match [CORPUS=pku]
run: data $(REPRODUCE)/ready
	+@$(call runs,$(REPRODUCE),$(NAMES))

## make models                  rebuild the bundled models [NAMES=general]
MODELS := $(or $(NAMES),pku msr gsd general pos)
models: data $(REPRODUCE)/ready $(if $(filter general,$(MODELS)),build/envs/teacher/bin/ready)
	+@$(if $(filter pku,$(MODELS)),$(call runs,$(REPRODUCE),teachers))
	@$(REPRODUCE)/python -m eval.bundle $(MODELS)

## make bench                   speed, memory and accuracy beside the peers [PARTS="lists start"]
bench: data table3-runs $(BENCH)/ready
	@$(BENCH)/python -m eval.bench $(PARTS)

## make publish                 copy finished records to results/, and remake its tables and plots
publish: $(REPRODUCE)/ready
	@$(REPRODUCE)/python -m eval.publish

## make test                    pytest
test: $(TEST)/ready
	$(TEST)/python -m pytest

## make test-cuda               the CUDA kernels in Numba's simulator, as PTX, and on a GPU if there is one
test-cuda: $(CUDA)/ready
	NUMBA_ENABLE_CUDASIM=1 $(CUDA)/python -m pytest tests/cuda/test_against_cpu.py
	$(CUDA)/python -m pytest tests/cuda

## make fuzz                    atheris on each parser, and many more cases of the rules' properties [SECONDS=120]
fuzz: export NUMBA_BOUNDSCHECK := 1
fuzz: build/envs/fuzz/bin/ready
	$(<D)/python -m tests.fuzz $(or $(SECONDS),120)
	ulimit -v 8000000 && $(<D)/python -m pytest --hypothesis-profile long tests/cutting/test_properties.py

## make lint                    ruff, mypy and import-linter
lint: $(TEST)/ready
	$(TEST)/ruff check .
	$(TEST)/ruff format --check .
	$(TEST)/mypy
	$(TEST)/lint-imports --no-cache

# A `ready` file is written last, so an interrupted install is made again.
.venv/ready: requirements.txt pyproject.toml
	@echo "Installing into .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(RUN)/pip install --quiet -r requirements.txt -e . >&2
	@touch $@

define environment
@echo "Installing into $(@:/bin/ready=)" >&2
@$(PYTHON) -m venv $(@:/bin/ready=)
@$(@D)/pip install --quiet $(^:%=-r %) >&2
@touch $@
endef

build/envs/%/bin/ready: requirements/%.txt requirements.txt
	$(environment)

build/envs/%-cuda/bin/ready: requirements/%.txt requirements/cuda.txt requirements.txt
	$(environment)
