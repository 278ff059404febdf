"""Shows the results as a table and as a chart."""

from pathlib import Path

from .compare import Record
from .tools import OURS

COLUMNS = {
    "nodes": "nodes, s",
    "nodes_without_tests": "without tests, s",
    "process": "process, s",
    "megabytes": "peak MB",
}


def table(records: list[Record]) -> str:
    lines = [f"{records[0]['shape']}", f"  {'':<30}{'':<26}" + "".join(f"{title:>18}" for title in COLUMNS.values())]
    for record in sorted(records, key=lambda record: record["case"]):
        figures = "".join(f"{record[measure]:>18,.2f}" for measure in COLUMNS if measure in record)
        lines.append(f"  {record['case']:<30}{record['tool']:<26}{figures or 'its table differs':>18}")
    return "\n".join(lines)


def chart(records: list[Record], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.2), layout="constrained")
    for axes, case in zip(figure.subplots(1, 2, sharey=True), ("1% batch", "first build"), strict=True):
        shown = [record for record in records if record["case"] == case and "nodes" in record]
        colors = ["#1f6feb" if record["tool"].startswith(OURS) else "#afb8c1" for record in shown]
        bars = axes.barh([record["tool"] for record in shown], [record["nodes"] for record in shown], color=colors)
        axes.bar_label(bars, fmt="%.2f", padding=3)
        axes.set(
            title=f"{records[0]['shape']} rows, {case}", xlabel="seconds in the nodes, tests included", xmargin=0.15
        )
        axes.spines[["top", "right"]].set_visible(False)
    axes.invert_yaxis()
    figure.savefig(path, dpi=110)
