"""Text files from users, and CSV tables as spreadsheets save them."""

import csv
import io
import math
import re
import reprlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from os import PathLike

MAX_TEXT_BYTES = 256 * 2**20
MAX_ROWS = 5_000_000
MAX_LINES_ABOVE_HEADER = 50

_DECIMAL = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def read_text(path: str | PathLike[str]) -> str:
    """The text of a UTF-8 file of at most MAX_TEXT_BYTES, with its line ends as "\\n"."""
    with open(path, "rb") as file:
        data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise ValueError(f"{path}: larger than the limit of {MAX_TEXT_BYTES // 2**20} MB; split it")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(f"{path}: a workbook (.xlsx, .xls or .ods) or a zip archive; save it as CSV, or unpack it")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise ValueError(f"{path}: not UTF-8 text ({error.reason}); save it with the UTF-8 encoding") from None


def enumerate_lines(text: str, source: str | PathLike[str]) -> Iterator[tuple[str, str]]:
    """Yield `(location, stripped_line)` for each line that is neither empty nor a comment."""
    if text.count("\n") > MAX_ROWS:
        raise ValueError(f"{source}: more than the limit of {MAX_ROWS:,} lines; split it")
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            yield f"{source}, line {number}", line


def quote_value(value: object) -> str:
    """Format a value for an error message: truncated, and with control characters escaped."""
    formatter = reprlib.Repr()
    formatter.maxstring, formatter.maxlist, formatter.maxlevel = 160, 20, 2
    return formatter.repr(value)


@dataclass(slots=True)
class Row:
    """One row of a table. row[column] is the cell's text, empty if the table lacks that optional column."""

    table: CsvTable
    line: int
    cells: list[str]

    @property
    def location(self) -> str:
        """The file and line, to start a message with."""
        return f"{self.table.source}, line {self.line}"

    def __getitem__(self, column: str) -> str:
        index = self.table.columns.get(column, len(self.cells))
        return self.cells[index].strip() if index < len(self.cells) else ""

    def parse_number(self, column: str) -> float:
        """The cell as a finite number, with a decimal point or comma."""
        text = self[column].replace("−", "-")
        if not _DECIMAL.fullmatch(text) or not math.isfinite(value := float(text.replace(",", "."))):
            raise ValueError(f"{self.location}: {column} should be a number, got {quote_value(text)}")
        if _MAYBE_THOUSANDS.fullmatch(text) and text[-4] != self.table.find_decimal_mark():
            raise ValueError(
                f"{self.location}: {column} is {text}, where {text[-4]!r} could mark thousands or decimals; "
                f"write {text[:-4]}{text[-3:]} or {text}0"
            )
        return value


class CsvTable:
    """The rows below the first line that names the required columns. Empty rows are skipped.

    Commas, semicolons or tabs separate the cells. Column names match whatever their letter case, spaces and
    punctuation; `aliases` maps other names to those in `required` and `optional`.
    """

    def __init__(
        self,
        text: str,
        source: str | PathLike[str],
        required: Collection[str],
        optional: Collection[str] = (),
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        if text.count("\n") > MAX_ROWS:
            raise ValueError(f"{source}: more than the limit of {MAX_ROWS:,} rows; split it")
        if not text.strip():
            raise ValueError(f"{source}: the file is empty")
        self.source = source
        self._text = text.removesuffix("\n") + "\n"
        self._numbers_in_a_row = max(len(required) - 1, 1)
        self._mark: str | None = None
        names = {name: name for name in (*required, *optional)} | dict(aliases or {})
        self._find_header(required, {_normalize_column_name(name): column for name, column in names.items()})

    def __iter__(self) -> Iterator[Row]:
        for line, cells in self._read_records(self._separator):
            if line <= self._header_line or not "".join(cells).strip():
                continue
            row = Row(self, line, cells)
            if "\n" in "".join(cells):
                self._check_quotes(row)
            if "".join(cells[self._width :]).strip():
                raise ValueError(
                    f"{row.location}: more cells than the header's {self._width}; "
                    f"put quotes around values that hold {self._separator!r}"
                )
            yield row

    def find_decimal_mark(self) -> str:
        """Return the decimal mark of the unambiguous numbers in the table, or "" if they use none or both."""
        if self._mark is None:
            cells = (row[column] for row in self for column in self.columns)
            unambiguous = (cell for cell in cells if _DECIMAL.fullmatch(cell) and not _MAYBE_THOUSANDS.fullmatch(cell))
            marks = {mark for cell in unambiguous for mark in ".," if mark in cell}
            if not marks and self._separator == ",":
                marks = {"."}
            self._mark = marks.pop() if len(marks) == 1 else ""
        return self._mark

    def _check_quotes(self, row: Row) -> None:
        """Raise ValueError if a multi-line cell contains data rows, which indicates a missing closing quote."""
        further_lines = [line for cell in row.cells for line in cell.split("\n")[1:]]
        for line in further_lines:
            numbers = [part for part in line.split(self._separator) if _DECIMAL.fullmatch(part.strip(' "'))]
            if len(numbers) >= self._numbers_in_a_row and self._separator in line:
                break
        else:
            if row.line < self._text.count("\n") or not row.cells[-1].endswith("\n") or self._text.endswith('"\n'):
                return
        first = row.line - len(further_lines) + row.cells[-1].endswith("\n")
        raise ValueError(f"{self.source}, line {first}: a quote is left open, and takes in the lines below it")

    def _read_records(self, separator: str) -> Iterator[tuple[int, list[str]]]:
        lines = (match[0] for match in re.finditer(r".*\n", self._text))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        try:
            for cells in reader:
                yield reader.line_num, cells
        except csv.Error as error:
            raise ValueError(f"{self.source}, line {reader.line_num}: {error}; is a quote left open?") from None

    def _find_header(self, required: Collection[str], names: Mapping[str, str]) -> None:
        missing = list(required)
        for separator in ",;\t":
            for line, cells in islice(self._read_records(separator), MAX_LINES_ABOVE_HEADER + 1):
                found = [
                    (names[name], index)
                    for index, name in enumerate(map(_normalize_column_name, cells))
                    if name in names
                ]
                self.columns = dict(found)
                missing = min(missing, [name for name in required if name not in self.columns], key=len)
                if missing:
                    continue
                for name, index in found:
                    if self.columns[name] != index:
                        both = f"{quote_value(cells[index])} and {quote_value(cells[self.columns[name]])}"
                        raise ValueError(f"{self.source}, line {line}: columns {both} both give {name}; remove one")
                self._separator, self._header_line = separator, line
                self.header = cells
                self._width = max(index for index, cell in enumerate(cells) if cell.strip()) + 1
                return
        raise ValueError(
            f"{self.source}: no header row with the columns {', '.join(required)}; {', '.join(missing)} not found"
        )


def read_table(
    path: str | PathLike[str],
    required: Collection[str],
    optional: Collection[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> CsvTable:
    """Read a CSV file; see CsvTable."""
    return CsvTable(read_text(path), path, required, optional, aliases)


def _normalize_column_name(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
