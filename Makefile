# make build                                  everything, on the synthetic demo until you name your data
# make init DATA_DIR=~/logs                   saves the vars that suit your data in vars.yml
# make forecast                               the forecast alone, without the studies
# make audience LABEL=Golf TOP=5000           a list of users, as CSV
# make build VARS='{preset: light}'           VARS and DATA_DIR win over vars.yml
DATA_DIR :=
VARS :=
# Further arguments for dbt or pytest.
ARGS :=
WANTED := $(shell cat .python-version)
PYTHON := $(if $(shell command -v python$(WANTED)),python$(WANTED),python3)
# A label may hold a dollar sign.
override LABEL := $(value LABEL)
TOP :=
HORIZON :=
OUTPUT :=
export DATA_DIR VARS LABEL TOP HORIZON OUTPUT

BIN := .venv/bin
VENV := $(BIN)/pip$(WANTED)
RUN_TIME := .venv/.installed-requirements
DEVELOPMENT := .venv/.installed-requirements-dev
SPARK := .venv-spark/.installed
PYTEST := $(BIN)/pytest --numprocesses 2
# dbt takes one --vars, so DATA_DIR joins VARS. Both travel in the environment, which keeps quotes and spaces.
DBT_VARS := --vars "$$($(BIN)/python scripts/dbt_vars.py)"
# Unit tests check the SQL on fixed rows, whatever the data, so they are left to `make test` and plain `dbt build`.
DBT_BUILD := $(BIN)/dbt build --exclude-resource-type unit_test $(DBT_VARS)

.PHONY: init build forecast audience report docs build-spark test test-all test-spark java lint clean room bench

init: room $(RUN_TIME)
	@$(BIN)/python -m scripts.init_vars

build: room $(RUN_TIME)
	@$(DBT_BUILD) $(ARGS)

forecast: room $(RUN_TIME)
	@$(DBT_BUILD) --select +tag:forecast $(ARGS)

audience: $(RUN_TIME)
	@$(BIN)/python -m scripts.export_audience

report: .venv/.installed-requirements-report
	@$(BIN)/python -m report $(ARGS)

docs: room $(RUN_TIME)
	@$(BIN)/dbt docs generate --static $(DBT_VARS) $(ARGS)
	@cat docs/site/reopen_graph.html >> "$${DBT_TARGET_PATH:-target}/static_index.html"
	@echo "Docs: $${DBT_TARGET_PATH:-target}/static_index.html"

test: $(DEVELOPMENT)
	$(PYTEST) -m "not slow" $(ARGS)

test-all: test
	$(PYTEST) -m "slow and not spark" $(ARGS)
	$(MAKE) test-spark

# Spark is optional and large, so it has a virtual environment of its own. See docs/scale.md.
build-spark: java $(RUN_TIME) $(SPARK)
	@.venv-spark/bin/python scripts/spark_dbt.py build $(DBT_VARS) $(ARGS)

test-spark: java $(DEVELOPMENT) $(SPARK)
	$(BIN)/pytest -m spark tests/spark $(ARGS)

java:
	@$(PYTHON) scripts/spark_dbt.py --check-java

$(SPARK): requirements-spark.txt requirements.txt | java $(VENV)
	$(BIN)/python -m venv --clear .venv-spark
	.venv-spark/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

bench: $(DEVELOPMENT)
	@$(BIN)/python -m bench --data-dir "$$DATA_DIR" $(ARGS)

# sqlfluff compiles the models, which opens a warehouse; it gets an empty one.
# A macro renders to nothing on its own, so only rules about source text apply to those.
lint: $(DEVELOPMENT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	TRAILCAST_DB=:memory: $(BIN)/sqlfluff lint $(wildcard models analyses tests/data)
	$(BIN)/sqlfluff lint --templater jinja --ignore templating --rules jinja.padding,layout.long_lines,layout.end_of_file macros

# dbt's files go by name, since inputs may be kept in target/ or logs/. Results and .venv stay.
DBT_FILES := catalog.json graph.gpickle graph_summary.json index.html manifest.json partial_parse.msgpack \
	perf_info.json run_results.json semantic_manifest.json sources.json static_index.html
clean:
	rm -rf target/compiled/trailcast target/run/trailcast .mypy_cache .pytest_cache .ruff_cache
	rm -f $(addprefix target/,$(DBT_FILES)) logs/dbt.log logs/dbt.log.[0-9]
	@rmdir target/compiled target/run target logs 2>/dev/null || true

# dbt writes about 10 MB to target/ before trailcast's plugin is loaded to explain a full disk.
room:
	@df -Pk . | awk 'NR == 2 && $$4 < 20000 { print "trailcast: the disk is full. Free some space and build again."; exit 1 }'

# An environment made for another Python is made again.
$(VENV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info[:2] != tuple(map(int, "$(WANTED)".split("."))) and \
		"trailcast needs Python $(WANTED), the latest that dbt runs on. Install it, or name it: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv --clear .venv

# Each requirements file is installed once, and again when it changes.
.venv/.installed-%: %.txt requirements.txt | $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
