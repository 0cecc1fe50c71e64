"""JSON and XML, with errors that name the file."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from cascade.formats.spreadsheets import quote_value


def is_json(text: str) -> bool:
    """Whether the text starts as an object or a list of objects does, perhaps below a stray line."""
    return re.match(r"\s*+((//|#|```).*\n\s*+)?(\{|\[\s*[{\]])", text) is not None


def parse_json_documents(text: str, source: str) -> Iterator[Any]:
    """Yield the single document of a JSON file, or each document of a JSON Lines file."""
    decoder, start = json.JSONDecoder(), 0
    content = re.compile(r"\S")
    while match := content.search(text, start):
        try:
            document, start = decoder.raw_decode(text, match.start())
        except RecursionError:
            raise ValueError(f"{source}: the JSON is nested too deeply") from None
        except ValueError as error:
            raise ValueError(f"{source}: not valid JSON: {error}") from None
        yield document


def parse_json_document(text: str, source: str) -> Any:
    documents = parse_json_documents(text, source)
    document = next(documents)
    if next(documents, None) is not None:
        raise ValueError(f"{source}: labels in JSON should be one object, but this file holds several values")
    return document


def get_json_field(container: Any, key: str, kind: Any, location: str) -> Any:
    """Return `container[key]`; raise ValueError, naming `location`, if it is missing or not of type `kind`."""
    if not isinstance(container, dict) or key not in container:
        raise ValueError(f"{location}: expected an object with the key {key!r}")
    value = container[key]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind):
        raise ValueError(f"{location}: {key} has the wrong type: {quote_value(value)}")
    return value


def parse_xml_document(text: str, source: str) -> etree._Element:
    """Return the root element, with all tags in lower case and without namespaces."""
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True)
    try:
        root = etree.fromstring(text.lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"{source}: cut off, or not well-formed XML: {error.msg}") from None
    for element in root.iter("{*}*"):
        element.tag = etree.QName(element).localname.lower()
    return root
