name: ci
on: [push, pull_request]
permissions:
  contents: read
env:
  DO_NOT_TRACK: "1"

jobs:
  # Copy this job to test a dbt project of your own on DuckDB.
  dbt:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - run: pip install -r requirements/demo.txt
      - run: cp profiles.example.yml profiles.yml
      - run: dbt deps
      - run: dbt seed
      - run: dbt run
      - run: dbt test
      - run: dbt run-operation sink_dedup.checkpoint --args '{"models":"transactions, daily_revenue"}'
      - run: dbt run
      - run: dbt run-operation sink_dedup.assert_unchanged --args '{"models":"transactions, daily_revenue"}'

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.13
            3.11
      - uses: google-github-actions/setup-gcloud@v2
        with: {install_components: pubsub-emulator}
      - run: CLOUDSDK_ROOT_DIR="$(gcloud info --format='value(installation.sdk_root)')" .ci/run
