"""Selection of classes by name or number."""

import unicodedata
from collections.abc import Iterable, Mapping

from cascade.formats.labels.entries import Category
from cascade.formats.spreadsheets import quote_value

ALL_CATEGORIES = "all"


def select_category(
    used: Iterable[Category], requested: str | None, source: object, listed: Mapping[int, str]
) -> list[Category]:
    """Return the categories in `requested`: a name in any case, a number, a comma-separated list, or "all".

    Classes that have only names are numbered as `listed`, or else in alphabetical order from 0.
    """
    categories = sort_categories(used)
    names = list(dict.fromkeys(map(normalize_class_name, categories)))
    by_name = {normalize_class_name(name): number for number, name in listed.items()}
    if not set(names) <= set(by_name):
        by_name = {name: number for number, name in enumerate(names)}
    numbers = {
        category: str(by_name[normalize_class_name(category)] if category.number is None else category.number)
        for category in categories
    }

    def match_categories(word: str) -> list[Category]:
        word = normalize_class_name(word)
        return [c for c in categories if normalize_class_name(c) == word] or [
            c for c in categories if numbers[c] == word
        ]

    if requested is None:
        if len(names) <= 1:
            return categories
    elif chosen := match_categories(requested):
        return chosen
    elif requested.casefold() == ALL_CATEGORIES:
        return categories
    elif all(parts := [match_categories(word) for word in requested.split(",")]):
        return [category for part in parts for category in part]
    problem = "has several categories" if requested is None else f"has no category {quote_value(requested)}"
    choices = list(
        dict.fromkeys(
            f"{category} ({numbers[category]})" if category.name else str(category) for category in categories
        )
    )
    raise ValueError(
        f"{source} {problem}; choose one of {quote_value(choices)} with --category, or give --category all"
    )


def sort_categories(categories: Iterable[Category]) -> list[Category]:
    """Return the distinct categories in alphabetical order."""
    return sorted(set(categories), key=lambda category: (normalize_class_name(category), str(category)))


def assign_class_names(categories: Iterable[Category]) -> dict[Category, str]:
    """Map each category to the first spelling of its class name."""
    spellings: dict[str, str] = {}
    return {category: spellings.setdefault(normalize_class_name(category), str(category)) for category in categories}


def find_common_name(categories: Iterable[Category]) -> str | None:
    """Return the name that all `categories` share, or None if they differ or have no name."""
    names = {normalize_class_name(category): category.name for category in reversed(list(categories))}
    return next(iter(names.values())) if len(names) == 1 else None


def normalize_class_name(category: Category | str) -> str:
    """Return a key that is equal for all spellings of one class name."""
    return unicodedata.normalize("NFKC", str(category)).strip().rstrip(".").casefold()
