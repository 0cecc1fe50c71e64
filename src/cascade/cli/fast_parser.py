"""Parsing of well-formed command lines without typer, whose first value conversion imports pydantic.

That import adds about half to the CPU time of detecting in one image. The options are read from the command's own
signature, and any command line that is not plainly valid is left to typer, which also owns --help and usage errors.
"""

import inspect
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin

_VALUE_PATTERNS: dict[object, str] = {int: r"-?[0-9]+", float: r"-?[0-9]+(\.[0-9]+)?", str: "(?s:.*)", Path: "(?s:.+)"}


class OptionDeclaration(NamedTuple):
    names: tuple[str, ...]
    """The option's flags. If empty, the flag is derived from the parameter's name."""
    parse: Callable[[str, str], object] | None = None
    """Converts (text, flag) to the value that the command receives."""


OPTION_DECLARATIONS: dict[object, OptionDeclaration] = {}
"""The options that this parser supports, keyed by their `typer.Option`. They have no constraints besides a type."""


class _Option(NamedTuple):
    parameter_name: str
    primary_flag: str
    value_type: Any
    parse: Callable[[str, str], object] | None


def parse_arguments(command: Callable[..., None], arguments: Sequence[str]) -> dict[str, Any] | None:
    """Parse `arguments` for a command whose first parameter is its list of positional strings.

    Returns:
        The keyword arguments with which typer would call `command`, or None if typer must parse `arguments`.
    """
    if sys.platform == "win32":  # There, typer also expands wildcards.
        return None
    parameters = inspect.signature(command).parameters
    positional_name, *option_names = parameters
    options = _index_options([parameters[name] for name in option_names])
    values = {name: parameter.default for name, parameter in parameters.items()}
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "-" or not argument.startswith("-"):
            values[positional_name] = [*(values[positional_name] or []), argument]
            continue
        flag, separator, attached_text = argument.partition("=") if argument.startswith("--") else (argument, "", "")
        if (option := options.get(flag)) is None:
            return None
        if option.value_type is bool and not separator:
            values[option.parameter_name] = True
            continue
        text = attached_text if separator else next(remaining, None)
        is_repeatable = get_origin(option.value_type) is list
        item_type = get_args(option.value_type)[0] if is_repeatable else option.value_type
        if text is None or item_type not in _VALUE_PATTERNS or not re.fullmatch(_VALUE_PATTERNS[item_type], text):
            return None
        try:
            value = option.parse(item_type(text), option.primary_flag) if option.parse else item_type(text)
        except ValueError:
            return None
        values[option.parameter_name] = [*(values[option.parameter_name] or []), value] if is_repeatable else value
    return values


def _index_options(parameters: Sequence[inspect.Parameter]) -> dict[str, _Option]:
    """Map each flag of the declared options among `parameters` to its option."""
    options: dict[str, _Option] = {}
    for parameter in parameters:
        annotation, typer_option = get_args(parameter.annotation)
        if declaration := OPTION_DECLARATIONS.get(typer_option):
            flags = declaration.names or (f"--{parameter.name.replace('_', '-')}",)
            value_type = get_args(annotation)[0] if isinstance(annotation, UnionType) else annotation
            options |= dict.fromkeys(flags, _Option(parameter.name, flags[0], value_type, declaration.parse))
    return options
