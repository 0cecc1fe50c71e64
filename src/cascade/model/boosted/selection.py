"""Column-wise access to a document: the same entry of every stage, tree or feature in one query.

A stock cascade has up to 60,000 elements, and visiting them one by one from Python takes longer than parsing them.
XPath therefore counts them and fetches their texts, and Python objects are created only where they are required.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import cast

import numpy as np
from lxml import etree
from numpy.typing import NDArray

from cascade.model.boosted._numerals import parse_numbers
from cascade.model.boosted.numerals import parse_numeral
from cascade.model.errors import ModelError

Element = etree._Element


class Selection:
    """The elements that match an XPath relative to the cascade's element, in document order."""

    def __init__(self, cascade: Element, path: str = ".") -> None:
        self._cascade = cascade
        self._path = path
        self._length = self._count_nodes("")

    def __len__(self) -> int:
        return self._length

    @cached_property
    def elements(self) -> list[Element]:
        return cast(list[Element], self._cascade.xpath(self._path))

    def _count_nodes(self, step: str) -> int:
        return int(cast(float, self._cascade.xpath(f"count({self._path}{step})")))

    def select_entry(self, name: str) -> Selection:
        """Select each element's child `name`, which must occur exactly once."""
        entries = self.select_optional_entry(name)
        if len(entries) != len(self):
            parents = {entry.getparent() for entry in entries.elements}
            missing_index = next(index for index, element in enumerate(self.elements) if element not in parents)
            raise self.make_error(missing_index, f"{name} is missing")
        return entries

    def select_optional_entry(self, name: str) -> Selection:
        """Select each element's child `name`, which may occur at most once."""
        entries = Selection(self._cascade, f"{self._path}/{name}")
        if entries and entries._count_nodes("[2]"):
            parents = [entry.getparent() for entry in entries.elements]
            duplicate_index = next(index for index in range(1, len(parents)) if parents[index] is parents[index - 1])
            raise entries.make_error(duplicate_index, f"{name} is given twice")
        return entries

    def find_parent_indices(self, parents: Selection) -> list[int]:
        """Return the index in `parents` of each element's parent."""
        indices: dict[Element | None, int] = {element: index for index, element in enumerate(parents.elements)}
        return [indices[element.getparent()] for element in self.elements]

    def select_items(self) -> Selection:
        """Select the children of all elements."""
        return Selection(self._cascade, f"{self._path}/*")

    def count_items(self) -> NDArray[np.intp]:
        """Return each element's child count."""
        return np.fromiter(map(len, self.elements), np.intp, len(self))

    def parse_number_lists(self) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
        """Return the concatenated numbers of all elements, and each element's number count."""
        texts = cast(list[str], self._cascade.xpath(f"{self._path}/text()", smart_strings=False))
        if len(texts) != len(self) or self._count_nodes("/node()[2]"):
            texts = [" ".join(cast(Iterator[str], element.itertext())) for element in self.elements]
        return parse_numbers(texts, self._parse_fallback)

    def parse_rows(self, length: int) -> NDArray[np.float64]:
        """Return an (elements, length) array; each element must contain `length` numbers."""
        values, counts = self.parse_number_lists()
        self.check_condition(counts == length, counts, f"expected {length} number{'s' * (length > 1)}, found {{}}")
        return values.reshape(-1, length)

    def parse_scalars(self) -> NDArray[np.float64]:
        """Return the single number of each element."""
        return self.parse_rows(1)[:, 0]

    def check_condition(self, condition: NDArray[np.bool_], values: NDArray[np.generic], message: str) -> None:
        """Raise ModelError for the first element whose `condition` is false, with its value in `message`."""
        if not condition.all():
            index = int(condition.argmin())
            raise self.make_error(index, message.format(values[index]))

    def make_error(self, index: int, message: str) -> ModelError:
        """Return an error that locates element `index`, as in `line 52, stages[0].stageThreshold`."""
        element = self.elements[index]
        line = f"line {element.sourceline}, " if element.sourceline else ""
        location = ""
        while element is not self._cascade and (parent := element.getparent()) is not None:
            location = (f"[{parent.index(element)}]" if element.tag == "_" else f".{element.tag}") + location
            element = parent
        return ModelError(f"{line}{location.removeprefix('.') or 'the cascade'}: {message}")

    def _parse_fallback(self, word: str, index: int) -> float:
        try:
            return parse_numeral(word)
        except ValueError, OverflowError:
            raise self.make_error(index, f"{word[:40]!r} is not a number") from None
