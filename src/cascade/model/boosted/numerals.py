"""Parsing and formatting numbers in the syntax of OpenCV's files."""

import re

_OCTAL = re.compile(r"[-+]?0[0-9]+")
_HEXADECIMAL = re.compile(r"[-+]?0[xX][0-9a-fA-F]+")
_REAL = re.compile(r"[-+]?[0-9]*+\.?[0-9]*+([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.?(nan|inf)", re.IGNORECASE)


def parse_numeral(word: str) -> float:
    """Return the value of any numeral that OpenCV reads or Python prints; raise ValueError otherwise."""
    if _OCTAL.fullmatch(word):
        return float(int(word, 8))
    if _HEXADECIMAL.fullmatch(word):
        return float(int(word, 16))
    if _NOT_FINITE.fullmatch(word):
        return float(word.replace(".", ""))
    if _REAL.fullmatch(word):
        return float(word)
    raise ValueError(f"{word!r} is not a number")


def format_real(value: float) -> str:
    """Format `value` so that it round-trips as float32 and OpenCV parses it as a real in every container."""
    return f"{value:.8e}".replace("nan", ".Nan").replace("inf", ".Inf")
