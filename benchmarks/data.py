"""Generates the input: 100 days of deliveries, and a batch of one more day."""

from dataclasses import dataclass
from pathlib import Path

import duckdb

START, LAST_DAY, END = "2026-01-01", "2026-04-11", "2026-04-12"
KEYS = {
    "uuid": {"id": "md5(k::text)::uuid::text"},
    "integer": {"id": "k"},
    "composite": {"tenant": "'tenant-' || k % 100", "id": "k // 100"},
}


@dataclass(frozen=True)
class Shape:
    rows: int = 10_000_000
    key: str = "uuid"
    wide: bool = False
    duplicates: float = 0.01
    hot_key: bool = False
    scattered: bool = False
    memory_limit: str | None = None

    @property
    def key_columns(self) -> list[str]:
        return list(KEYS[self.key])

    def __str__(self) -> str:
        size = f"{self.rows // 1_000_000}M" if self.rows >= 1_000_000 else f"{self.rows // 1000}k"
        traits = {
            f"{self.key} key": self.key != "uuid",
            "wide": self.wide,
            f"{self.duplicates:.0%} duplicates": self.duplicates != Shape.duplicates,
            "hot key": self.hot_key,
            "scattered updates": self.scattered,
            f"{self.memory_limit} of memory": self.memory_limit,
        }
        return ", ".join([size, *(trait for trait, applies in traits.items() if applies)])


def connect(path: Path) -> duckdb.DuckDBPyConnection:
    # The older storage format lets peers on DuckDB 1.5 open the same file.
    options = {"autoinstall_known_extensions": "false", "storage_compatibility_version": "v1.5.0"}
    return duckdb.connect(path, config=dict(options))


def deliveries(shape: Shape, first: int, last: int) -> str:
    """Half of the repeats are exact copies. The others update a key of the last day, or of any day if scattered."""
    fresh, step = 1 - shape.duplicates, 100 * 86_400_000_000 // shape.rows
    reach = "greatest(own - 20, 1)" if shape.scattered else str(max(int(shape.rows * fresh) // 100, 1))
    is_hot = "hash(i, 1) % 5 = 0" if shape.hot_key else "false"
    extras = "".join(
        f", 'attribute-' || hash(k, {n}) % 100000 as text_{n}, (hash(k, {n}) % 1000000)::bigint as number_{n}"
        for n in range(8 if shape.wide else 0)
    )
    return f"""
        select
            {", ".join(f"{expression} as {name}" for name, expression in KEYS[shape.key].items())},
            'product-' || hash(k) % 1000 as product,
            (hash(k, if(is_update, i, 0)) % 10000 / 100)::decimal(10, 2) as price,
            'city-' || k % 50 as city,
            timestamp '{START}' + to_microseconds(floor(k / {fresh})::bigint * {step}) as created_at,
            if(is_update, loaded, created_at) as updated_at,
            loaded as loaded_at {extras}
        from (
            select
                i, floor(i * {fresh})::bigint as own,
                {is_hot} or (own = floor((i - 1) * {fresh}) and hash(i) % 2 = 0 and own > 20) as is_update,
                case when {is_hot} then 0
                    when is_update then greatest(own - 20 - (hash(i, 2) % {reach})::bigint, 0) else own end as k,
                timestamp '{START}' + to_microseconds(i * {step} + 1) as loaded
            from range({first}, {last}) as numbers(i)
        )"""


def write_history(path: Path, shape: Shape) -> None:
    with connect(path) as connection:
        connection.execute(f"create table raw as {deliveries(shape, 0, shape.rows)}")


def add_batch(path: Path, shape: Shape) -> None:
    with connect(path) as connection:
        connection.execute(f"insert into raw {deliveries(shape, shape.rows, shape.rows + shape.rows // 100)}")


def digest(path: Path, table: str, shape: Shape) -> list[tuple[int, ...]]:
    """Equal for equal tables. Which copy's load time a tool keeps is its own affair."""
    columns = ", ".join([*shape.key_columns, "product", "price::double", "city", "epoch_us(updated_at)"])
    with connect(path) as connection:
        return connection.execute(f"select count(*), sum(hash({columns})) from {table}").fetchall()
