"""Splits a data set into training and validation sets."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cascade.training.data import Background, Dataset, Example, split_dataset


class Split(NamedTuple):
    training: Dataset
    validation: Dataset

    @property
    def has_shared_sources(self) -> bool:
        """Whether any source image contributes to both sets."""
        training_sources, validation_sources = (_list_sources([*data.examples, *data.backgrounds]) for data in self)
        return not set(training_sources).isdisjoint(validation_sources)


def split_by_item(data: Dataset, seed: int) -> Split:
    """Split the examples and the backgrounds independently, regardless of their source images."""
    examples, backgrounds = split_dataset(data.examples, seed), split_dataset(data.backgrounds, seed)
    return Split(Dataset(examples[0], backgrounds[0]), Dataset(examples[1], backgrounds[1]))


def split_by_source(data: Dataset, seed: int) -> Split:
    """Split by source image, or by item if that would leave no validation example or no training background."""
    example_sources = _list_sources(data.examples)
    background_sources = _list_sources(data.backgrounds, excluded=set(example_sources))
    validation_sources = {*split_dataset(example_sources, seed)[1], *split_dataset(background_sources, seed)[1]}

    def select_items(is_validation: bool) -> Dataset:
        return Dataset(
            [item for item in data.examples if (_get_source(item) in validation_sources) == is_validation],
            [item for item in data.backgrounds if (_get_source(item) in validation_sources) == is_validation],
        )

    split = Split(select_items(False), select_items(True))
    return split if split.validation.examples and split.training.backgrounds else split_by_item(data, seed)


def _list_sources(items: Sequence[Example | Background], excluded: set[Hashable] | None = None) -> list[Hashable]:
    return [source for source in dict.fromkeys(map(_get_source, items)) if source not in (excluded or ())]


def _get_source(item: Example | Background) -> Hashable:
    return id(item.grey) if item.source is None else item.source
