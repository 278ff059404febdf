"""The macros that any model can call."""

import pytest

from harness.analyzer import evaluate_strings
from harness.project import bag


def test_deduplicate(project):
    rows = [(1, 1, "y"), (1, 1, "x"), (1, None, "z"), (2, 1, None), (2, 1, None), (None, 1, "a"), (None, 1, "b")]
    project.deliver(*rows, (None, 1, "a"))
    project.write("models/parent.sql", "select id, version, value from {{ target.schema }}.raw")
    latest = bag([(1, 1, "x"), (2, 1, None), (None, 1, "a"), (None, 1, "b")])
    calls = {
        "of_relation": ("ref('parent'), 'id', 'version desc'", latest),
        "of_cte": ("relation='named', partition_by=['id'], order_by=['version DESC']", latest),
        "of_query": ("'select * from named -- all', 'coalesce(id, id), id * 1.5', 'version'", latest),
        "of_subquery": ("'(select * from named)', 'id'", None),
        "distinct_rows": ("'named'", bag(set(rows))),
    }
    for name, (arguments, _) in calls.items():
        prefix = "with named as (select * from {{ ref('parent') }})"
        project.write(f"models/{name}.sql", f"{prefix} {{{{ sink_dedup.deduplicate({arguments}) }}}}")
    project.run()
    for name, (_, expected) in calls.items():
        assert project.rows(name, "*") == (expected or latest), name


def test_clean_text_and_normalize_key(project):
    cleaned = {
        "\u00a0 Zoe\u0308\u200b \u3000": "Zoë",
        "\ufeffA\x07B\r\n": "AB",
        "two  Words": "two  Words",
        " \u200b ": None,
        "": None,
    }
    project.deliver(*[(1, 1, text) for text in (*cleaned, None)])
    select = "value, {{ sink_dedup.clean_text('value') }} as clean, {{ sink_dedup.normalize_key('value') }} as normal"
    project.write("models/m.sql", f"select {select} from {{{{ target.schema }}}}.raw")
    project.run()
    expected = [(text, clean, clean and clean.lower()) for text, clean in cleaned.items()]
    assert project.rows(columns="*") == bag([*expected, (None, None, None)])


def test_fingerprint_tells_boundaries_and_nulls_apart(project):
    pairs = [("a", "bc"), ("ab", "c"), (None, "a"), ("a", None), ("", "a"), ("-", "a"), (None, None), ("", "")]
    project.create(columns={"order": "string", "b": "string"})
    project.deliver(*pairs, *pairs)
    project.write("models/m.sql", "select {{ sink_dedup.fingerprint('order, b') }} as f from {{ target.schema }}.raw")
    project.run()
    assert list(project.rows(columns="f").values()) == [2] * len(pairs)


VALUES = {
    "string": ["Zoë 🙂", "", None],
    "int64": ["-42"],
    "bool": ["true"],
    "numeric": ["1.50", "100", "0", "-0.125"],
    "float64": ["1", "0.1", "0.30000000000000004", "1e21", "1e15", "123456789012345678", "1e-7", "-0.0", "nan", "-inf"],
    "date": ["2024-02-29"],
    "time": ["01:02:03", "01:02:03.5"],
    "datetime": ["2024-01-01 00:00:00", "2024-01-01 10:00:00.12"],
    "timestamp": ["2024-01-01 00:00:00+02", "2024-01-01 00:00:10.000120+00", "2024-01-01 00:00:00.1+00"],
    "bytes": ["abc"],
}


@pytest.mark.only("bigquery", "compares the two engines, by Google's evaluator and not the emulator")
def test_fingerprint_is_the_same_on_both_engines(project, tmp_path):
    from harness.engines import DuckDB
    from harness.project import Project

    def compiled(on):
        values = [on.engine.literal(value, t) for t in VALUES for value in VALUES[t]]
        calls = ", ".join(f"{{{{ sink_dedup.fingerprint([{value!r}, '1']) }}}}" for value in values)
        on.write("models/m.sql", f"select {calls}")
        return on.dbt("compile").results["m"].node.compiled_code

    on_bigquery = evaluate_strings(compiled(project))
    duckdb = DuckDB(tmp_path)
    on_duckdb = duckdb.query("set timezone = 'Asia/Tokyo'; " + compiled(Project(tmp_path / "project", duckdb)))
    duckdb.close()
    labels = [(type_, value) for type_, values in VALUES.items() for value in values]
    assert dict(zip(labels, on_duckdb[0], strict=True)) == dict(zip(labels, on_bigquery[0], strict=True))
