"""Parsing OpenCV's container formats (XML, YAML and JSON, optionally gzipped) into an element tree.

YAML, JSON and plain Python data are converted to the equivalent XML elements, so that each layout has one reader.
"""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any

from lxml import etree

from cascade.limits import MAX_MODEL_BYTES
from cascade.model.boosted import comments
from cascade.model.boosted.selection import Element
from cascade.model.boosted.yaml_truncation import check_yaml_truncation
from cascade.model.errors import ModelError, NotACascadeError

# Each parsed element takes several hundred bytes of memory. The largest stock model has 122,046 delimiters.
MAX_DELIMITERS = 1_000_000
MAX_DEPTH = 32
_MAX_UNCHECKED_BYTES = 2**18

# An unclosed comment matches to the end of the input; otherwise many of them would take quadratic time.
_XML_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_WEB_PAGE = re.compile(rb"<!doctype html|<html", re.IGNORECASE)
_JSON_EXTENSION = re.compile(rb'("(?:[^"\\]|\\.)*+"?)|//[^\n]*|/\*.*?(?:\*/|\Z)|([-+]?\.(?i:nan|inf))', re.DOTALL)
_YAML_PREAMBLE = re.compile(rb"(?:#[^\n]*+\s*+)*+(?=%YAML)")
_ENTRY_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")


def read_model_bytes(file: IO[bytes] | gzip.GzipFile) -> bytes:
    """Read `file`, stopping within one chunk after MAX_MODEL_BYTES so that the caller can detect an excess."""
    chunks: list[bytes] = []
    size = 0
    while size <= MAX_MODEL_BYTES and (chunk := file.read(2**22)):
        if not isinstance(chunk, bytes):
            raise TypeError(f"expected a binary file, got one that gives {type(chunk).__name__}; open it with 'rb'")
        chunks.append(chunk)
        size += len(chunk)
    return b"".join(chunks)


def parse_document(data: bytes) -> tuple[Element, str]:
    """Return the first top-level entry and the header comment of an XML, YAML or JSON file, which may be gzipped."""
    if len(data) <= MAX_MODEL_BYTES and data.startswith(b"\x1f\x8b"):
        data = _decompress_gzip(data)
    if len(data) > MAX_MODEL_BYTES:
        raise ModelError(f"the model is larger than the limit of {MAX_MODEL_BYTES // 2**20} MiB")
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if not data:
        raise ModelError("the file is empty")
    if preamble := _YAML_PREAMBLE.match(data):
        # OpenCV's header, `%YAML:1.0`, is not YAML, so it becomes a comment.
        root = convert_to_element(_parse_yaml(preamble[0] + b"#" + data[preamble.end() :]))
        comment = comments.read_yaml_comment(data)
    elif data.startswith(b"{"):
        document = _parse_json(data)
        root, comment = convert_to_element(document), comments.read_json_comment(document)
    else:
        root, comment = _parse_xml(data), comments.read_xml_comment(data)
    if len(root) == 0:
        raise NotACascadeError("not a cascade: the document has no entries")
    return root[0], comment


def convert_to_element(value: object) -> Element:
    """Convert nested mappings, lists and scalars to the element that OpenCV would write for them."""
    element = etree.Element("cascade")
    _fill_element(element, value, 0)
    return element


def _fill_element(element: Element, value: object, depth: int) -> None:
    _check_depth(depth)
    if isinstance(value, Mapping):
        for key, entry in value.items():
            # Both layouts use only valid XML names, but the top-level key is arbitrary.
            _fill_element(etree.SubElement(element, key if _ENTRY_NAME.fullmatch(key) else "other"), entry, depth + 1)
    elif isinstance(value, list) and any(isinstance(item, list | Mapping) for item in value):
        for item in value:
            _fill_element(etree.SubElement(element, "_"), item, depth + 1)
    elif isinstance(value, bool):
        element.text = str(int(value))
    elif value is not None:
        text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
        element.text = text if text.isprintable() else ascii(text)


def _decompress_gzip(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return read_model_bytes(file)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ModelError(f"the gzip data is corrupt or truncated ({error})") from None


def _parse_xml(data: bytes) -> Element:
    _check_delimiter_count(data, b"<=&")
    # Real files have `--` and stray bytes in comments. Parsing with `recover` instead would take a truncated file
    # for a shorter cascade. The line breaks stay, for the line numbers in errors.
    data = _XML_COMMENT.sub(lambda match: b"\n" * match[0].count(b"\n") or b" ", data).lstrip()
    markup = data.replace(b"\0", b"")  # So that UTF-16 is searched as well.
    if _WEB_PAGE.search(markup, endpos=1024):
        raise ModelError("this is a web page, not a cascade; download the raw file instead of the page that shows it")
    if b"<!DOCTYPE" in markup:
        raise ModelError("the file has a DOCTYPE, which no cascade needs and which could declare entities")
    # A new parser each time, since lxml serialises threads that share one.
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_blank_text=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if b"<opencv_storage" not in markup:
            raise ModelError(f"not a cascade in XML, YAML or JSON: it begins with {data[:40]!r}") from None
        cause = "is not well-formed XML" if b"</opencv_storage>" in markup else "is truncated"
        raise ModelError(f"the file {cause} ({_sanitize_message(error.msg or 'no details')})") from None
    if root.tag != "opencv_storage":
        raise ModelError(f"not a cascade: the root element is {root.tag[:40]!r}, not 'opencv_storage'")
    return root


def _parse_json(data: bytes) -> object:
    _check_delimiter_count(data, b',[{"/.')
    _check_cascade_keywords(data)
    # OpenCV's JSON has comments, and a bare .Nan or .Inf.
    data = _JSON_EXTENSION.sub(lambda match: match[1] or (b'"%s"' % match[2] if match[2] else b" "), data)
    try:
        return json.loads(data, parse_float=str, parse_int=str, object_pairs_hook=_build_mapping)
    except (ValueError, RecursionError) as error:
        raise ModelError(f"the file is truncated or is not well-formed JSON ({error})") from None


def _parse_yaml(data: bytes) -> object:
    import yaml  # Few cascades are YAML, and the import takes as long as reading one that is not.

    def build_value(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Any:
        _check_depth(depth)
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if not isinstance(event, yaml.CollectionStartEvent):
            raise ModelError("the file has a YAML alias, which no cascade needs")
        items = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            items.append(build_value(inner, events, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return items if is_list else _build_mapping(zip(map(str, items[::2]), items[1::2], strict=True))

    _check_delimiter_count(data, b",[{-?:")
    _check_cascade_keywords(data)
    # Events, unlike yaml.load, leave OpenCV's tags and numerals alone.
    events = yaml.parse(data, yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader)
    try:
        document = next((build_value(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)), None)
    except yaml.YAMLError as error:
        raise ModelError(
            f"the file is truncated or is not well-formed YAML ({_sanitize_message(str(error))})"
        ) from None
    check_yaml_truncation(document)
    return document


def _build_mapping(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise ModelError(f"{key[:40]!r} is given twice")
        mapping[key] = value
    return mapping


def _check_delimiter_count(data: bytes, delimiters: bytes) -> None:
    if len(data) > MAX_DELIMITERS and len(data) - len(data.translate(None, delimiters)) > MAX_DELIMITERS:
        raise ModelError(f"the model has more tags or separators than the limit of {MAX_DELIMITERS:,}")


def _check_cascade_keywords(data: bytes) -> None:
    """Reject a large non-cascade file without parsing it. Small files are parsed, for a more precise error."""
    if len(data) > _MAX_UNCHECKED_BYTES and not (b"stages" in data and b"rect" in data):
        raise NotACascadeError("not a cascade, or one that is truncated: it has no stages or no rectangles")


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ModelError(f"the document is nested deeper than the limit of {MAX_DEPTH}")


def _sanitize_message(message: str) -> str:
    """Shorten a parser's message, which may quote the file, to one line without control characters."""
    return repr(" ".join(message.split())[:200])[1:-1]
