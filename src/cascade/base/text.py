"""Escaping user-supplied text for terminals and spreadsheets."""

import re

# Control characters, line separators, bidirectional controls, and surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNDECODED_BYTES = re.compile("[\udc80-\udcff]+")
_ESCAPE = re.compile(r"\\([tnr]|x[0-9a-f]{2}|u[0-9a-f]{4})")
_FORMULA_OR_NUMBER = re.compile(r"[=+\-@'\s]|[\d\s.,:/%eE+-]+$")


def decode_text(name: str) -> str:
    """Decode as UTF-8 the surrogate escapes that an ASCII locale leaves in the file name `name`."""
    return _UNDECODED_BYTES.sub(
        lambda match: match[0].encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape"), name
    )


def escape_control_characters(text: object) -> str:
    """Return `text` as one line, with control characters replaced by Python escape sequences."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], decode_text(str(text)))


def unescape_control_characters(text: str) -> str:
    """Invert `escape_control_characters`, assuming that `text` has no literal escape sequence."""
    return _ESCAPE.sub(lambda match: match[0].encode().decode("unicode_escape"), text)


def escape_spreadsheet_text(text: str) -> str:
    """Escape control characters, and prefix an apostrophe if a spreadsheet would parse a formula or number."""
    text = escape_control_characters(text)
    return f"'{text}" if _FORMULA_OR_NUMBER.match(text) else text
