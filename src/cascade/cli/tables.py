"""Aligned tables on standard output."""

from collections.abc import Iterable, Sequence

from cascade.base.text import escape_control_characters


def print_table(header: Sequence[str], rows: Iterable[Iterable[object]], *, names_first: bool = False) -> None:
    """Print `rows` under `header`, right-aligned; with `names_first`, the first column is left-aligned."""
    from rich.console import Console
    from rich.table import Column, Table

    columns = [Column(title, justify="left" if names_first and not i else "right") for i, title in enumerate(header)]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(escape_control_characters, row))
    # The width prevents truncation and wrapping.
    Console(markup=False, emoji=False, width=10_000).print(table)
