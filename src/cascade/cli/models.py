"""`cascade models` and `cascade convert`."""

from pathlib import Path
from typing import Annotated

import typer

from cascade.cli.tables import print_table


def models(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Cascade files or shipped models' names.", show_default=False),
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the stock files to DIR/haarcascades and DIR/lbpcascades instead."),
    ] = None,
) -> None:
    """List the shipped models, or check and describe cascade files."""
    from cascade.model import Model, load_model, shipped_models
    from cascade.model.boosted.export import export_stock_files

    if export:
        if files:
            raise ValueError("--export writes all the stock files; for one model, use `cascade convert`")
        return export_stock_files(export)
    rows = []
    for source in files or shipped_models():
        model = load_model(source)
        if isinstance(model, Model):
            trees, nodes, tilted = model.stage_starts[-1], len(model.children), model.tilted.sum()
            counts: tuple[object, ...] = len(model.stage_thresholds), trees, nodes, len(model.rects), tilted
        else:
            counts = 1 + len(model.networks), 0, 0, len(model.proposer.features), 0
        rows.append((source, model.feature_type, "x".join(map(str, model.window)), *counts))
    print_table(["model", "type", "window", "stages", "trees", "nodes", "features", "tilted"], rows, names_first=True)


def convert(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A cascade file of either layout, or a model's name.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A new .xml, .yml or .json file; add .gz to compress.")],
) -> None:
    """Write a cascade in OpenCV's current layout. No existing file is ever replaced."""
    from cascade.model import load_model

    try:
        load_model(old).save(new, overwrite=False)
    except FileExistsError:
        raise FileExistsError(f"{new} already exists; remove it or choose another name") from None
