"""Watches the statements that dbt sends, and steps in between them."""

import itertools
import re
from contextlib import contextmanager
from unittest.mock import patch

TOKEN = r"""(?s)--[^\n]*|/\*.*?\*/|\"\"\".*?\"\"\"|'(?:{escape}[^'])*'|"[^"]*"|`[^`]*`|;|[^-/'"`;]+|."""
TOKENS = {"duckdb": re.compile(TOKEN.format(escape="")), "bigquery": re.compile(TOKEN.format(escape=r"\\.|"))}


def split(script, engine):
    """The statements of a script, without comments."""
    statements = [""]
    for token in TOKENS[engine].findall(script):
        if token == ";":
            statements.append("")
        elif not token.startswith(("--", "/*")):
            statements[-1] += token
    return [statement.strip() for statement in statements if statement.strip()]


def is_begin(statement):
    return statement.lower().startswith("begin")


def is_commit(statement):
    return statement.lower().startswith("commit")


@contextmanager
def intercepted(engine, handle):
    """Routes each script that a model or an operation sends through `handle(script, send)`."""
    manager, method = engine.entry_point
    original = getattr(manager, method)

    def replacement(self, sql, *args, **kwargs):
        def send(script):
            return original(self, script, *args, **kwargs)

        is_ours = self.get_thread_connection().name.startswith(("model.", "macro_"))
        return handle(sql, send) if is_ours else send(sql)

    with patch.object(manager, method, replacement):
        yield


@contextmanager
def recorded(engine):
    """Yields the list of scripts sent. On BigQuery each is one job."""
    scripts = []

    def record(script, send):
        scripts.append(script)
        return send(script)

    with intercepted(engine, record):
        yield scripts


@contextmanager
def before_statement(engine, chosen, action=None, every=False):
    """Calls `action` just before the first statement, or every one, for which `chosen(number, text)` is true.

    With no action, that statement fails instead. Yields the list of the statements chosen.
    """
    numbers, reached = itertools.count(), []

    def handle(script, send):
        statements, waiting = split(script, engine.name), []
        for statement in statements:
            if chosen(next(numbers), statement) and (every or not reached):
                reached.append(statement)
                if action is None:
                    return send(";\n".join([*waiting, "select error('injected fault') as fault"]))
                # A BigQuery transaction cannot span jobs, so the action goes ahead of it.
                ready = len(waiting)
                while sum(map(is_begin, waiting[:ready])) > sum(map(is_commit, waiting[:ready])):
                    ready -= 1
                if ready:
                    send(";\n".join(waiting[:ready]))
                waiting = waiting[ready:]
                action()
            waiting.append(statement)
        return send(script if waiting == statements else ";\n".join(waiting))

    with intercepted(engine, handle):
        yield reached
