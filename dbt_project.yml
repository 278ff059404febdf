name: sink_dedup
version: "0.1.0"
require-dbt-version: [">=1.10.8", "<1.13.0"]
profile: sink_dedup

clean-targets: [target, dbt_packages]

# This folder is both the package and its reference project. The project's nodes
# exist only under its own profile, so installing the package adds none to yours.
models:
  sink_dedup:
    +enabled: &reference_only "{{ (target.profile_name == 'sink_dedup') | as_bool }}"
seeds:
  sink_dedup:
    +enabled: *reference_only
data_tests:
  sink_dedup:
    +enabled: *reference_only
