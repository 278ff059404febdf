"""Writes macros/internal.yml from the comment above each internal macro, so that `dbt docs` describes them all."""

import re
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
OUTPUT = ROOT / "macros/internal.yml"
MACRO = re.compile(r"(?ms)(?:^\{#((?:(?!#\}).)*)#\}\n)?^\{% macro (\w+)\((.*?)\) -?%\}")
INTERNAL = re.compile(r"^(?:duckdb__|bigquery__|default__|_)")
# The macros that dispatch under another name, and so hold the comment for each engine's form.
DISPATCHERS = {"text_literal": "text"}


def described() -> str:
    glossary = yaml.safe_load((ROOT / "scripts/arguments.yml").read_text())
    macros = [
        (name, " ".join(comment.split()), re.findall(r"(?:^|,)\s*(\w+)", signature))
        for file in sorted(ROOT.glob("macros/**/*.sql"))
        for comment, name, signature in MACRO.findall(file.read_text())
        if INTERNAL.match(name)
    ]
    comments = {INTERNAL.sub("", name): comment for name, comment, _ in macros if comment}
    entries = []
    for name, comment, arguments in macros:
        base = INTERNAL.sub("", name)
        description = comment or comments.get(DISPATCHERS.get(base, base))
        if not description:
            sys.exit(f"{name} needs a comment above it.")
        if unknown := set(arguments) - set(glossary):
            sys.exit(f"Describe {name}'s argument {unknown.pop()} in scripts/arguments.yml.")
        typed = [{"name": a, "type": glossary[a][0], "description": glossary[a][1]} for a in arguments]
        entries.append({"name": name, "description": description, "arguments": typed})
    header = "# Written by scripts/describe_macros.py. Edit the macros' comments, and run it again.\n"
    return header + yaml.safe_dump({"macros": entries}, sort_keys=False, default_flow_style=None, width=1000)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        OUTPUT.write_text(described())
    elif OUTPUT.read_text() != described():
        sys.exit("macros/internal.yml is out of date. Run scripts/describe_macros.py.")
