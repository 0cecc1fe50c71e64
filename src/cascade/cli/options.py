"""The Detector's settings as command-line flags, and the parsers of flag values."""

import functools
import inspect
import re
import sys
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from cascade.cli.fast_parser import OPTION_DECLARATIONS, OptionDeclaration

DetectorSettings = dict[str, Any]


def add_detector_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Replace the command's `settings` parameter with the flags. It receives the Detector keywords that were given."""
    command_parameters = [
        parameter for name, parameter in inspect.signature(command).parameters.items() if name != "settings"
    ]
    flags = inspect.signature(_collect_settings).parameters

    @functools.wraps(command)
    def call_with_flags(**arguments: Any) -> None:
        settings = _collect_settings(**{name: arguments.pop(name) for name in flags})
        command(**arguments, settings=settings)

    parameters = [
        parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in (*command_parameters, *flags.values())
    ]
    call_with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    call_with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return call_with_flags


def parse_size(text: str, flag: str) -> int | tuple[int, int]:
    """Parse "W" or "WxH". Errors name `flag`."""
    match = re.fullmatch(r"(\d+)(?:\s*[xX×,]\s*(\d+))?", text.strip())
    if match is None:
        raise ValueError(f"{flag} takes a width such as 80, or a width and height such as 80x100, got {text!r}")
    return (int(match[1]), int(match[2])) if match[2] else int(match[1])


def _parse_size_limit(text: str, flag: str) -> int | tuple[int, int] | str:
    if "%" not in text:
        return parse_size(text, flag)
    if not re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*%\s*", text):
        raise ValueError(f"{flag} takes a percentage of the shorter side such as 10% or 2.5%, got {text!r}")
    return text


def parse_region(text: str, flag: str = "--region") -> tuple[int, int, int, int]:
    """Parse "X,Y,W,H". Errors name `flag`."""
    match = re.fullmatch(r"(-?\d+),(-?\d+),(0*[1-9]\d*),(0*[1-9]\d*)", text.replace(" ", ""))
    if match is None:
        raise ValueError(f"{flag} takes x, y, width and height in pixels, such as 100,0,640,480, got {text!r}")
    return int(match[1]), int(match[2]), int(match[3]), int(match[4])


def _parse_angles(text: str, flag: str) -> Sequence[float]:
    try:
        if ":" in text:
            return range(*map(int, text.split(":", 2)))  # Lazy, so the detector can reject a huge range.
        return tuple(map(float, text.split(",")))
    except ValueError:
        raise ValueError(f"{flag} takes a list such as -30,0,30 or a range such as 0:360:30, got {text!r}") from None


def declare_option(metavar: str, help: str, *names: str, parse: Callable[[str, str], object] | None = None) -> Any:
    """Declare a flag with a value. The command receives `parse(text, flag_name)` if `parse` is given."""

    def parse_value(parameter: typer.CallbackParam, text: Any) -> object:
        return parse(text, parameter.opts[0]) if parse and text is not None else text

    callback = parse_value if parse else None
    option = typer.Option(*names, metavar=metavar, help=help, show_default=False, callback=callback)
    OPTION_DECLARATIONS[option] = OptionDeclaration(names, parse)
    return option


def declare_switch(name: str, help: str) -> Any:
    option = typer.Option(name, help=help)
    OPTION_DECLARATIONS[option] = OptionDeclaration((name,))
    return option


def drop_unset_options(arguments: dict[str, Any]) -> dict[str, Any]:
    """Remove the flags that were not given, so that the library's defaults apply."""
    return {name: value for name, value in arguments.items() if value is not None and value is not False}


def _collect_settings(
    model: Annotated[
        list[str] | None,
        declare_option(
            "NAME|FILE",
            "A shipped model (see 'cascade models') or an .npz or XML file. May be repeated.",
            "--model",
            "-m",
        ),
    ] = None,
    object_name: Annotated[str | None, declare_option("NAME", "What the --model file detects, such as face.")] = None,
    preset: Annotated[
        str | None, declare_option("balanced|accurate", "accurate finds smaller faces, more slowly. Default: balanced.")
    ] = None,
    min_confidence: Annotated[float | None, declare_option("0..1", "Minimum confidence of a detection.")] = None,
    mirror: Annotated[bool, declare_switch("--mirror", "Also run each model mirrored, for profiles.")] = False,
    angles: Annotated[
        str | None,
        declare_option(
            "DEGREES", "In-plane angles to search: -30,0,30, or 0:360:30 for the full circle.", parse=_parse_angles
        ),
    ] = None,
    min_size: Annotated[
        str | None,
        declare_option(
            "W[xH]|N%", "Minimum box size, in pixels or percent of the shorter side.", parse=_parse_size_limit
        ),
    ] = None,
    max_size: Annotated[str | None, declare_option("W[xH]|N%", "Maximum box size.", parse=_parse_size_limit)] = None,
    min_neighbors: Annotated[
        int | None, declare_option("N", "Minimum number of overlapping windows per detection.")
    ] = None,
    min_score: Annotated[
        float | None, declare_option("SCORE", "Minimum raw score, which is not a probability.")
    ] = None,
    scaling: Annotated[str | None, declare_option("image|mipmap|feature", "How the image pyramid is built.")] = None,
    scale_factor: Annotated[
        float | None, declare_option("RATIO", "Ratio between successive pyramid levels, above 1.")
    ] = None,
    step: Annotated[float | None, declare_option("PIXELS", "Window stride, in model pixels.")] = None,
    pixel_step: Annotated[
        int | None, declare_option("PIXELS", "Window stride, in image pixels; replaces --step.")
    ] = None,
    threads: Annotated[int | None, declare_option("N", "Number of threads. Default: one per CPU.")] = None,
) -> DetectorSettings:
    settings = drop_unset_options(locals())
    if min_score is not None and 0 < min_score <= 1:
        print(
            f"cascade: --min-score {min_score:g} is a low raw score, not a probability; "
            f"for a threshold from 0 to 1, use --min-confidence {min_score:g}",
            file=sys.stderr,
        )
    if model and len(model) == 1:
        settings["model"] = model[0]
    if settings.pop("object_name", None) is not None:
        if not model or len(model) != 1:
            raise ValueError("--object-name needs exactly one --model")
        from cascade.model import load_model

        settings["model"] = load_model(model[0], object_name=object_name)
    return settings
