"""The header comment of a cascade file, usually its licence, in each container format."""

import json
import re

JSON_COMMENT_KEY = "comment"
"""A top-level entry after the cascade, with one string per line. Comment syntax would make the file invalid JSON."""

_XML_HEADER = re.compile(rb"(?:\s+|<\?[^>]*>|<opencv_storage[^>]*>|<!--.*?-->)*+", re.DOTALL)
_YAML_HEADER = re.compile(rb"(?:\s+|(?:#|%YAML|---)[^\n]*)*+")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def read_xml_comment(data: bytes) -> str:
    """Return the text of the comments that precede the cascade's element."""
    return _join_header_comments(data, _XML_HEADER, rb"(?s)<!--(.*?)-->")


def read_yaml_comment(data: bytes) -> str:
    """Return the text of the comment lines that precede the first entry."""
    return _join_header_comments(data, _YAML_HEADER, rb"# ?([^\n]*)")


def read_json_comment(document: object) -> str:
    """Return the text of the entry JSON_COMMENT_KEY of a parsed document."""
    lines = document.get(JSON_COMMENT_KEY) if isinstance(document, dict) else None
    return "\n".join(map(str, lines)) if isinstance(lines, list) else ""


def format_xml_comment(comment: str) -> list[str]:
    """Return the lines of an XML comment; none if `comment` is empty."""
    return ["<!--", *_split_lines(comment.replace("-->", "-- >")), "-->"] if comment else []


def format_yaml_comment(comment: str) -> list[str]:
    """Return the lines of a YAML comment; none if `comment` is empty."""
    return [f"# {line}" for line in _split_lines(comment)] if comment else []


def format_json_comment(comment: str) -> dict[str, list[str]]:
    """Return the entry JSON_COMMENT_KEY, with its lines as JSON literals; no entry if `comment` is empty."""
    literals = [json.dumps(line, ensure_ascii=False) for line in _split_lines(comment)]
    return {JSON_COMMENT_KEY: literals} if comment else {}


def _join_header_comments(data: bytes, header_pattern: re.Pattern[bytes], comment_pattern: bytes) -> str:
    header = header_pattern.match(data)
    text = b"\n".join(re.findall(comment_pattern, header[0] if header else b"")).decode(errors="backslashreplace")
    return text.replace("\r\n", "\n").strip("\n")


def _split_lines(comment: str) -> list[str]:
    """Split `comment` into lines without the control characters that OpenCV's parsers reject."""
    return _CONTROL_CHARACTERS.sub(" ", comment).split("\n")
