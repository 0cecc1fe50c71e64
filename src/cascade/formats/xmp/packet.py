"""XMP's subset of RDF: reading and extending a packet, in whichever of the equivalent forms it was written.

A simple field is an attribute or a child. A structure's fields stand on its own element or on an rdf:Description inside
it. The packet's properties may be spread over several rdf:Description. Prefixes are the writer's choice.
"""

import copy
from collections.abc import Mapping

from lxml import etree

Element = etree._Element
Fields = Mapping[str, "str | Fields"]

_NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "mwg-rs": "http://www.metadataworkinggroup.com/schemas/regions/",
    "stArea": "http://ns.adobe.com/xmp/sType/Area#",
    "stDim": "http://ns.adobe.com/xap/1.0/sType/Dimensions#",
    "MP": "http://ns.microsoft.com/photo/1.2/",
    "MPRI": "http://ns.microsoft.com/photo/1.2/t/RegionInfo#",
    "MPReg": "http://ns.microsoft.com/photo/1.2/t/Region#",
    "cascade": "urn:cascade-detect:xmp:1.0/",
    "crs": "http://ns.adobe.com/camera-raw-settings/1.0/",
    "dc": "http://purl.org/dc/elements/1.1/",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "Iptc4xmpCore": "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
    "photoshop": "http://ns.adobe.com/photoshop/1.0/",
    "tiff": "http://ns.adobe.com/tiff/1.0/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpNote": "http://ns.adobe.com/xmp/note/",
}
BLANK = f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="{_NAMESPACES["rdf"]}"/>
</x:xmpmeta>
<?xpacket end="w"?>""".encode()


def parse_packet(content: bytes) -> Element:
    """Return the packet's rdf:RDF element, the outermost structure; raise ValueError if `content` is not XMP."""
    # huge_tree lifts libxml2's limit of 10 MB per value. The callers limit the size of `content`.
    parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False, huge_tree=True)
    is_single_byte = b"\0" not in content[:4]
    try:
        root = etree.fromstring(content.rstrip(b"\0 \r\n") if is_single_byte else content, parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"it is not well-formed XML: {error.msg}") from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise ValueError("it has a DOCTYPE, which XMP does not allow")
    matches = [root] if root.tag == _qualify_name("rdf:RDF") else root.findall(_qualify_name("rdf:RDF"))
    if len(matches) != 1:
        raise ValueError(f"it is not XMP: expected one rdf:RDF element, found {len(matches)}")
    return matches[0]


def serialize_packet(packet: Element) -> bytes:
    """Encode `packet` as UTF-8, with its xpacket wrapper and comments."""
    tree = packet.getroottree()
    root = tree.getroot()
    nodes = [*reversed(list(root.itersiblings(preceding=True))), root, *root.itersiblings()]
    # ExifTool and Exiv2 know a sidecar by its first bytes, which must be the wrapper or a declaration.
    wrapped = isinstance(nodes[0], etree._ProcessingInstruction) and nodes[0].target == "xpacket"
    declaration = b"" if wrapped else b'<?xml version="1.0" encoding="UTF-8"?>\n'
    return declaration + b"".join(etree.tostring(node, encoding="utf-8") + b"\n" for node in nodes)


def find_child(structure: Element | None, name: str) -> Element | None:
    """Return the element of the field `name`, which is a structure or an array, or None."""
    return next(
        (
            matches
            for container in _get_field_containers(structure)
            for matches in container.iterchildren(_qualify_name(name))
        ),
        None,
    )


def get_field_text(structure: Element | None, name: str) -> str:
    """Return the value of the simple field `name`, or "" if it is absent."""
    for container in _get_field_containers(structure):
        if (value := container.get(_qualify_name(name))) is not None:
            return value.strip()
    element = find_child(structure, name)
    return "" if element is None else get_field_text(element, "rdf:value") or (element.text or "").strip()


def get_array_items(structure: Element | None, name: str) -> list[Element]:
    array = _find_array(find_child(structure, name))
    return [] if array is None else array.findall(_qualify_name("rdf:li"))


def add_structure(structure: Element, name: str, fields: Fields) -> Element:
    """Return the structure field `name`, created with `fields` if it is absent."""
    existing = find_child(structure, name)
    return _append_structure(_get_appendable_container(structure), name, fields) if existing is None else existing


def add_items(structure: Element, name: str, new_items: list[Fields]) -> None:
    """Append structures to the array field `name`, which is created if it is absent."""
    field = find_child(structure, name)
    if field is None:
        field = _append_element(_get_appendable_container(structure), name)
    array = _find_array(field)
    if array is None:
        if _has_content(field) or field.attrib:
            raise ValueError(f"its {name} is not a list")
        array = _append_element(field, "rdf:Bag")
    for fields in new_items:
        _append_structure(array, "rdf:li", fields)


def get_property_values(packet: Element, name: str) -> list[str]:
    """Return the non-empty items of an array property, or the value of a simple one."""
    items = [] if (field := find_child(packet, name)) is None else field.iter(_qualify_name("rdf:li"))
    values = [get_field_text(item, "rdf:value") or (item.text or "").strip() for item in items]
    return [value for value in values or [get_field_text(packet, name)] if value]


def set_property(packet: Element, name: str, values: list[str], array_type: str | None = None) -> None:
    """Replace a property by an array of `array_type` (Alt, Bag or Seq), or by the single value in `values`."""
    remove_property(packet, name)
    field = _append_element(_get_appendable_container(packet), name)
    if array_type is None:
        (field.text,) = values
        return
    array = _append_element(field, f"rdf:{array_type}")
    for value in values:
        item = _append_element(array, "rdf:li")
        item.text = value
        if array_type == "Alt":
            item.set("{http://www.w3.org/XML/1998/namespace}lang", "x-default")


def remove_property(packet: Element, name: str) -> None:
    """Remove a property in attribute or element form, and its rdf:Description if that becomes empty."""
    for description in packet.findall(_qualify_name("rdf:Description")):
        if _qualify_name(name) in _list_properties(description):
            description.attrib.pop(_qualify_name(name), "")
            for field in description.findall(_qualify_name(name)):
                description.remove(field)
            if not len(description) and not _list_properties(description):
                packet.remove(description)


def merge_packet(source: Element, target: Element) -> None:
    """Move all properties of `source` to `target`; raise ValueError if both have a property."""
    existing = {name for description in target.iterchildren("*") for name in _list_properties(description)}
    about = _get_field_containers(target)[0].get(_qualify_name("rdf:about"), "")
    for description in source.findall(_qualify_name("rdf:Description")):
        if duplicates := existing & _list_properties(description):
            raise ValueError(f"it has several packets with the property {etree.QName(min(duplicates)).localname}")
        description.set(_qualify_name("rdf:about"), about)
        target.append(description)


def _list_properties(description: Element) -> set[str]:
    names = {*map(str, description.attrib.keys()), *(field.tag for field in description.iterchildren("*"))}
    return names - {_qualify_name("rdf:about")}


def copy_field(source: Element, target: Element, name: str) -> None:
    """Copy the structure field `name`, unless `target` has it."""
    field = find_child(source, name)
    if field is not None and find_child(target, name) is None:
        _get_appendable_container(target).append(copy.deepcopy(field))


def _qualify_name(name: str) -> str:
    prefix, local = name.split(":")
    return f"{{{_NAMESPACES[prefix]}}}{local}"


def _get_field_containers(structure: Element | None) -> list[Element]:
    return [] if structure is None else structure.findall(_qualify_name("rdf:Description")) or [structure]


def _find_array(field: Element | None) -> Element | None:
    return None if field is None else next(field.iterchildren(_qualify_name("rdf:Bag"), _qualify_name("rdf:Seq")), None)


def _has_content(element: Element) -> bool:
    return element.find("*") is not None or bool((element.text or "").strip())


def _get_appendable_container(structure: Element) -> Element:
    """Return the element to which a new field of `structure` can be appended."""
    container = _get_field_containers(structure)[0]
    if structure.tag == _qualify_name("rdf:RDF"):
        # A new rdf:Description leaves the existing ones unchanged. All must have the same rdf:about.
        description = _append_element(structure, "rdf:Description")
        description.set(_qualify_name("rdf:about"), container.get(_qualify_name("rdf:about"), ""))
        return description
    if container is structure and structure.get(_qualify_name("rdf:parseType")) != "Resource":
        if _has_content(structure):
            raise ValueError(f"its {etree.QName(structure).localname} is not a structure")
        # An element with its fields as attributes may have no children.
        container = _append_element(structure, "rdf:Description")
        container.attrib.update(structure.attrib)
        structure.attrib.clear()
    return container


def _append_structure(parent: Element, name: str, fields: Fields) -> Element:
    element = _append_element(parent, name, *fields)
    element.set(_qualify_name("rdf:parseType"), "Resource")
    for field, value in fields.items():
        if isinstance(value, str):
            _append_element(element, field).text = value
        else:
            _append_structure(element, field, value)
    return element


def _append_element(parent: Element, name: str, *inner_names: str) -> Element:
    """Append an indented element that declares the missing prefixes of `name` and `inner_names`."""
    prefixes = [qualified_name.partition(":")[0] for qualified_name in (name, *inner_names)]
    missing_namespaces = {
        prefix: _NAMESPACES[prefix] for prefix in prefixes if _NAMESPACES[prefix] not in parent.nsmap.values()
    }
    element = etree.SubElement(parent, _qualify_name(name), nsmap=missing_namespaces)
    element.tail = "\n" + " " * len(list(parent.iterancestors()))
    if (previous := element.getprevious()) is None:
        parent.text = element.tail + " "
    else:
        previous.tail = (previous.tail or "").rstrip() + element.tail + " "
    return element
