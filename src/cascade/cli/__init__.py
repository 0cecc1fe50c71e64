"""The `cascade` command. Its modules import heavy libraries inside functions, so that --help is fast."""

import sys
from typing import Annotated

import typer

from cascade import limits
from cascade.base.text import escape_control_characters
from cascade.cli import bench, detect, evaluate, exposure, light, models, run, train
from cascade.cli.fast_parser import parse_arguments

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import version

        from cascade.kernel.backends import backend

        print(f"cascade {version('cascade-detect')} ({backend()})")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
def configure_process(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Detect and track faces and other objects in images and video, on the CPU.

    The default model finds faces in any view, with five landmarks. OpenCV's Haar and LBP cascades run too, and you
    can train and evaluate models of your own.
    """
    _raise_pixel_limit()


def _raise_pixel_limit() -> None:
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = limits.MAX_PIXELS  # Process-wide, so only the command sets it.


app.command()(detect.detect)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(bench.bench)
app.command("light")(light.measure_site_brightness)
app.add_typer(exposure.app, name="exposure")
app.command(context_settings=run.CONTEXT)(run.run)
app.command()(models.models)
app.command()(models.convert)


def main() -> None:
    if sys.stdout is None or sys.stderr is None:
        print("cascade: standard output or error is closed; redirect it to /dev/null instead", file=sys.stderr)
        sys.exit(2)
    try:
        if sys.argv[1:2] == ["detect"] and (keywords := parse_arguments(detect.detect, sys.argv[2:])) is not None:
            _raise_pixel_limit()
            detect.detect(**keywords)
        else:
            app(prog_name="cascade")
    except KeyboardInterrupt:
        sys.exit(130)
    except (ValueError, OSError) as error:
        message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print(f"cascade: {escape_control_characters(message)}", file=sys.stderr)
        sys.exit(2)
