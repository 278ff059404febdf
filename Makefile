# Each environment under .tools/ is installed from its file in requirements/ when a target first needs it.
PYTHON ?= python3
PYTHON_313 ?= $(firstword $(wildcard $(HOME)/.pyenv/versions/3.13*/bin/python) $(shell command -v python3.13))
PUBSUB_EMULATOR := $(wildcard $(or $(CLOUDSDK_ROOT_DIR),/usr/lib/google-cloud-sdk)/platform/pubsub-emulator/bin/cloud-pubsub-emulator)
UV := .tools/uv/bin/uv
DEV := .tools/dev/bin
DBT := .tools/demo/bin/dbt
PYTEST := pytest -q -n auto --dist worksteal

export DO_NOT_TRACK := 1
export DBT_SEND_ANONYMOUS_USAGE_STATS := false
export NO_GCE_CHECK := true
export UV_PYTHON_DOWNLOADS := never

# A missing prerequisite is reported and skipped, except in CI.
missing = @echo "Skipping $(1): it needs $(2)."; test -z "$(CI)"

.PHONY: demo demo-operations demo-streaming test lint test-duckdb test-bigquery test-streaming test-versions test-long bench bench-full package
.PRECIOUS: .tools/%/installed

demo: .tools/demo/installed profiles.yml
	$(DBT) build
	@echo "What became of every delivered row:"
	@$(DBT) show --quiet --select what_was_removed
	@echo "Why rows were quarantined:"
	@$(DBT) show --quiet --select why_quarantined --limit 50

demo-operations: demo
	$(DBT) run-operation sink_dedup.profile --args '{relation: stg_transactions, unique_key: transaction_id}'
	$(DBT) run-operation sink_dedup.dedupe_table --args '{relation: raw_payment_webhooks, unique_key: event_id, arrived_at: received_at}'
	$(DBT) run-operation sink_dedup.checkpoint --args '{models: daily_revenue}'
	$(DBT) run --select daily_revenue
	$(DBT) run-operation sink_dedup.assert_unchanged --args '{models: daily_revenue}'

demo-streaming: .tools/dev/installed
	PYTHONPATH=examples $(DEV)/python -m streaming.demo

test: lint test-duckdb test-versions test-streaming test-bigquery

lint: .tools/dev/installed profiles.yml
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/python scripts/describe_macros.py --check
	$(DEV)/sqlfluff lint models analyses tests

test-duckdb: .tools/dev/installed
	$(DEV)/$(PYTEST) -m "not streaming"

test-bigquery: .tools/dev/installed $(if $(PYTHON_313),.tools/bigquery/installed)
ifneq ($(PYTHON_313)$(SINK_DEDUP_BIGQUERY_PROJECT),)
	$(DEV)/$(PYTEST) --engine=bigquery
else
	$(call missing,the BigQuery tests,Python 3.13 (set PYTHON_313 to its path))
endif

test-streaming: .tools/dev/installed
ifneq ($(and $(PUBSUB_EMULATOR),$(shell command -v java)),)
	$(DEV)/$(PYTEST) -m streaming
else
	$(call missing,the streaming tests,Java and the Cloud SDK's pubsub-emulator component (set CLOUDSDK_ROOT_DIR))
endif

test-versions: .tools/oldest/installed .tools/newest/installed
	.tools/oldest/bin/$(PYTEST) -m "not streaming and not slow"
	.tools/newest/bin/$(PYTEST) -m "not streaming and not slow"

test-long: .tools/dev/installed .tools/bigquery/installed
	SINK_DEDUP_HISTORIES=1260 $(DEV)/$(PYTEST) tests/suite/test_promise.py
	SINK_DEDUP_EVERY_FAULT=1 $(DEV)/$(PYTEST) --engine=bigquery tests/suite/test_faults.py

bench: .tools/dev/installed
	$(DEV)/python -m benchmarks $(ARGS)

bench-full: $(foreach name,dev duckdb15 sqlmesh dlt,.tools/$(name)/installed)
	$(DEV)/python -m benchmarks --full $(ARGS)

package:
	mkdir -p dist
	tar --create --gzip --file dist/sink_dedup.tar.gz --transform 's,^,package/,' \
		dbt_project.yml macros models seeds analyses tests/*.sql docs README.md CHANGELOG.md LICENSE

profiles.yml:
	cp profiles.example.yml $@

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet uv==0.14.0

.tools/bigquery/installed: ENVIRONMENT_PYTHON = $(PYTHON_313)
.tools/dev/installed: requirements/demo.txt examples/streaming/requirements.txt
.tools/%/installed: requirements/%.txt | $(UV)
	$(UV) venv --quiet --clear --python $(or $(ENVIRONMENT_PYTHON),.tools/uv/bin/python) $(@D)
	$(UV) pip install --quiet --compile-bytecode --python $(@D) --requirement $<
	touch $@
