"""Reads the manual's snippets, so that tests run the very text that users copy."""

import re

from . import ROOT


def blocks(page, language):
    text = (ROOT / (page if page == "README.md" else f"docs/{page}")).read_text()
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", text)


def files(page):
    """The snippets whose first line is a comment that names a file."""
    named = [re.match(r"(?:--|#) ([\w/.]+\.\w+)\n", block) for block in blocks(page, "(?:sql|yaml)")]
    return {match[1]: match.string for match in named if match}


def install(project, page, *paths, sources):
    """Copies snippets into a project, with a source named `raw` that maps their tables to the test's."""
    for path in paths:
        project.write(path, files(page)[path])
    tables = [{"name": name, "identifier": identifier} for name, identifier in sources.items()]
    project.write(
        "models/sources.yml", {"sources": [{"name": "raw", "schema": "{{ target.schema }}", "tables": tables}]}
    )
