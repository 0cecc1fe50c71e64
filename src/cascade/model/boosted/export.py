"""Copying the stock cascades out of the package."""

from pathlib import Path

from cascade.base.atomic import write_file_atomically
from cascade.model.catalog import SHIPPED_DIRECTORY


def export_stock_files(output_directory: Path) -> None:
    """Write the stock cascades to `output_directory`, in the directory layout of Debian's opencv-data.

    Raises:
        FileExistsError: A target exists with different content. No file is written in that case.
    """
    sources = {
        output_directory / f"{kind}s" / source.name: source
        for kind in ("haarcascade", "lbpcascade")
        for source in SHIPPED_DIRECTORY.glob(f"{kind}_*.xml")
    }
    sources[output_directory / "NOTICE.cascades"] = SHIPPED_DIRECTORY / "NOTICE"
    for target, source in sources.items():
        if target.exists() and target.read_bytes() != source.read_bytes():
            raise FileExistsError(f"{target} exists and is not the stock file; remove it or choose another directory")
    for target, source in sources.items():
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            write_file_atomically(target, source.read_bytes(), overwrite=False)
