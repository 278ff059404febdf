"""Times sink_dedup beside its peers. See docs/benchmarks.md."""
