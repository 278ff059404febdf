"""Checks each statement with ZetaSQL, Google's own analyzer: the emulator accepts much that BigQuery refuses."""

import functools
import re
import threading

from .statements import is_begin, is_commit, split

NOT_IN_BIGQUERY = ("ARRAY_ORDERING", "ARRAY_EQUALITY", "JSON_TYPE_COMPARISON", "PIPES")
TYPE_NAMES = {"INTEGER": "INT64", "FLOAT": "DOUBLE", "BOOLEAN": "BOOL"}
PATH = re.compile(r"(?:`?local`?\.|`[\w-]+`\.)?`?(sink_dedup_test_\w+)`?\.`?(\w+)`?")
INCIDENTAL = r"""'[0-9a-f-]{36}'|'\{"format[^']*'|'sink_dedup: [^']*'|(?<=')\d{4}-[\d :.-]+|(?<=[ (])\d+(?=[ )])"""
QUERY_LENGTH_LIMIT = 1024 * 1024


@functools.cache
def service():
    from zetasql.core.local_service import ZetaSqlLocalService

    return ZetaSqlLocalService.get_instance()


@functools.cache
def options():
    from zetasql import types

    language = types.LanguageOptions.maximum_features()
    language.product_mode = types.ProductMode.PRODUCT_EXTERNAL
    language.reserved_keywords = ["QUALIFY"]
    language.supported_statement_kinds = []
    language.enabled_language_features = [
        feature
        for feature in language.enabled_language_features
        if not types.LanguageFeature(feature).name.endswith(NOT_IN_BIGQUERY)
    ]
    return types.AnalyzerOptions(language_options=language, default_timezone="UTC")


def catalog(tables):
    from zetasql import types

    return types.SimpleCatalog(
        name="catalog",
        builtin_function_options=types.ZetaSQLBuiltinFunctionOptions(language_options=options().language_options),
        table=[
            types.SimpleTable(name=name, column=[types.SimpleColumn(name=c, type=t) for c, t in columns])
            for name, columns in tables.items()
        ],
    )


def evaluate_strings(sql):
    """The rows of a SELECT of strings, as Google's reference implementation computes them."""
    response = service().evaluate_query(sql=sql, options=options(), simple_catalog=catalog({}))
    return [tuple(cell.string_value for cell in row.cell) for row in response.content.table_data.row]


def field_type(field):
    from zetasql.api import TypeFactory
    from zetasql.types import TypeKind

    if field.field_type == "RECORD":
        single = TypeFactory.create_struct_type([(child.name, field_type(child)) for child in field.fields])
    else:
        single = TypeFactory.create_simple_type(TypeKind["TYPE_" + TYPE_NAMES.get(field.field_type, field.field_type)])
    return TypeFactory.create_array_type(single) if field.mode == "REPEATED" else single


class Analyzer:
    def __init__(self, client):
        self.client = client
        self.tables = {}
        self.verdicts = {}
        self.one_at_a_time = threading.RLock()

    def forget(self):
        with self.one_at_a_time:
            self.tables.clear()

    def check_and_send(self, script, send):
        """A script that the warehouse accepts must be legal too. One that it refuses fails as it would anyway."""
        with self.one_at_a_time:
            problems = self.problems(script)
        try:
            result = send(script)
        except Exception:
            self.forget()
            raise
        assert not problems, f"BigQuery would refuse this:\n{problems[0]}"
        return result

    def problems(self, script):
        found = ["over the limit on query length"] if len(script.encode()) > QUERY_LENGTH_LIMIT else []
        in_transaction, functions = False, {}
        for statement in split(script, "bigquery"):
            in_transaction = (in_transaction or is_begin(statement)) and not is_commit(statement)
            if in_transaction and not re.match(r"(?i)begin|select|insert|update|delete|merge|create temp", statement):
                found.append(f"not allowed in a transaction: {statement}")
            # The catalog cannot take a function from SQL, so a constant one is written out where it is called.
            if function := re.match(r"(?is)create temp function (\w+\(\)) as (.*)", statement):
                functions[function[1]] = function[2]
                continue
            if functions and re.match(r"(?i)create( or replace)? view", statement):
                found.append(f"a view in a script with a temporary function: {statement}")
            for call, body in functions.items():
                statement = statement.replace(call, body)
            if problem := self.problem(statement):
                found.append(f"{problem}\n{statement}")
        return found + (["a transaction is left open"] if in_transaction else [])

    def problem(self, statement):
        flat = PATH.sub(r"`\1.\2`", statement)
        names = [".".join(path) for path in PATH.findall(statement)]
        if re.match(r"(?i)drop |create schema", statement):
            self.tables.update(dict.fromkeys(names))
            return None
        used = {name: columns for name in names if (columns := self.columns(name))}
        used |= {name: columns for name, columns in self.tables.items() if "." not in name and name in flat}

        # Statements that differ only in their tables' names, their times and their counts are analyzed once.
        key = PATH.sub(lambda path: str(names.index(".".join(path.groups()))), statement)
        key = re.sub(INCIDENTAL, "", f"{key}{[(n in used) for n in names]}{list(used.values())}")
        if key not in self.verdicts:
            self.verdicts[key] = self.analyze(flat, used)
        problem, columns = self.verdicts[key]
        if columns and statement.lower().startswith("alter"):
            self.tables[names[0]] = used[names[0]] + columns
        elif columns and (created := re.match(r"(?i)create[a-z ]*?(?:table|view)(?: if not exists)? `?([\w.]+)", flat)):
            self.tables[created[1]] = columns
        return problem

    def analyze(self, statement, tables):
        """What is wrong with a statement, and the columns that it creates."""
        from zetasql.core.exceptions import ServerError

        try:
            response = service().analyze(sql_statement=statement, options=options(), simple_catalog=catalog(tables))
        except ServerError as error:
            return str(error), None
        resolved = response.resolved_statement
        if outputs := getattr(resolved, "output_column_list", None):
            return None, [(output.name, output.column.type) for output in outputs]
        added = [action.column_definition for action in getattr(resolved, "alter_action_list", [])]
        return None, [(column.name, column.type) for column in getattr(resolved, "column_definition_list", added)]

    def columns(self, name):
        from google.api_core.exceptions import NotFound

        if name not in self.tables:
            try:
                self.tables[name] = [(field.name, field_type(field)) for field in self.client.get_table(name).schema]
            except NotFound:
                return None
        return self.tables[name]
