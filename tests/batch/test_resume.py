import itertools
import os
import signal
import subprocess

import pytest
from library import DETECT, SETTINGS, load_portrait_image, make_library, run_detect, wait_for_lines

import cascade
from cascade.formats.results.coco import CocoFormat
from cascade.formats.results.csv import CsvFormat
from cascade.formats.results.jsonl import JsonLinesFormat
from cascade.formats.results.record import read_file, serialize_document
from cascade.formats.results.table import TableFormat

FACE = {"x": 1, "y": 2, "width": 3, "height": 3, "score": 0.5, "neighbors": 4, "model": "m", "angle": 0.0}
TRACKED = FACE | {"object": "guide dog", "track": 7, "landmarks": [[n + 0.25, -n / 2] for n in range(5)]}
SIZE = {"width": 9, "height": 9}
RECORDS = [
    {"file": '=é,"\n\t.jpg', **SIZE, "faces": [FACE, FACE]},
    {"file": "'twice.jpg", **SIZE, "faces": []},
    {"file": "'twice.jpg", **SIZE, "faces": []},
    {"file": "clip.mp4", "frame": 0, "time": 0.0, **SIZE, "faces": [FACE]},
    {"file": "clip.mp4", "frame": 5, "time": None, **SIZE, "faces": [TRACKED]},
    {"file": "clip.mp4", "error": "truncated"},
]


def resume_file(path, format, records=RECORDS):
    """Retain the complete records, and append the rest."""
    kept = list(read_file(path, format)) if path.exists() else []
    path.write_text("".join(serialize_document(format, [*kept, *records[len(kept) :]])))
    return path.read_bytes()


@pytest.mark.parametrize("format", [JsonLinesFormat(), CsvFormat(), TableFormat(["angle", "landmarks", "model"])])
def test_output_truncated_at_any_byte_is_completed(tmp_path, format):
    path = tmp_path / "out"
    complete = resume_file(path, format)
    for length in reversed(range(len(complete) + 1)):
        os.truncate(path, length)
        kept = list(read_file(path, format))
        assert "".join(serialize_document(format, kept + RECORDS[len(kept) :])).encode() == complete, length


@pytest.mark.parametrize("format", [JsonLinesFormat, CsvFormat, CocoFormat])
def test_records_round_trip(tmp_path, format):
    resume_file(tmp_path / "out", format(), RECORDS[1:])
    assert list(read_file(tmp_path / "out", format())) == RECORDS[1:]


@pytest.mark.parametrize("format", ["jsonl", "csv", "table", "coco"])
@pytest.mark.parametrize(
    "content", [b"my notes", b"my notes\nand more\n", b"[1]\n", b'{"file": "a", "faces": []}\r' * 2]
)
def test_foreign_file_is_refused_and_kept(tmp_path, format, content):
    (tmp_path / "out").write_bytes(content)
    with pytest.raises(ValueError, match="cannot resume"):
        list(cascade.detect_many([], output=tmp_path / "out", format=format, resume=True))
    assert (tmp_path / "out").read_bytes() == content
    assert os.listdir(tmp_path) == ["out"]


@pytest.mark.parametrize(
    ("format", "stop"), [("jsonl", "SIGKILL"), ("csv", "SIGINT"), ("table", "SIGKILL"), ("coco", "SIGKILL")]
)
def test_stopped_run_is_completed_with_no_missing_or_duplicate_record(tmp_path, format, stop):
    names = [f"photos/{path.name}\n".encode() for path in sorted(make_library(tmp_path / "photos", 48).iterdir())]
    complete = run_detect("photos", "--format", format, cwd=tmp_path).stdout
    arguments = ["--format", format, "-o", "out"]
    # The open pipe keeps the run alive until the signal is sent.
    with subprocess.Popen([*DETECT, "--threads", "1", *arguments], cwd=tmp_path, stdin=subprocess.PIPE) as process:
        process.stdin.write(b"".join(names[:40]))
        process.stdin.flush()
        wait_for_lines(tmp_path / ("out.partial" if format == "coco" else "out"), 10)
        process.send_signal(getattr(signal, stop))
        assert process.wait() == (130 if stop == "SIGINT" else -9)
    assert b"other settings" in run_detect("photos", *arguments, "--resume", "--largest", cwd=tmp_path).stderr
    assert run_detect("photos", *arguments, "--resume", cwd=tmp_path).returncode == 1
    assert (tmp_path / "out").read_bytes() == complete
    assert sorted(os.listdir(tmp_path)) == [".out.settings", "out", "photos"]


@pytest.mark.parametrize("format", [JsonLinesFormat(), CsvFormat()])
def test_output_with_a_byte_order_mark_crlf_and_empty_rows_is_resumed(tmp_path, format):
    path = tmp_path / "out"
    clean = resume_file(path, format)
    path.write_bytes(b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n\r\n"))
    assert resume_file(path, format, []) == clean


def test_csv_with_a_row_of_totals_is_rejected(tmp_path):
    path = tmp_path / "out"
    path.write_bytes(resume_file(path, CsvFormat()) + b"Total,,,9,9,2,2,1,2,3,3,0.5,4,,0," + b"," * 13 + b"\n")
    with pytest.raises(ValueError, match="line 9"):
        resume_file(path, CsvFormat())


@pytest.mark.parametrize("format", ["jsonl", "csv", "table"])
@pytest.mark.parametrize("spellings", list(itertools.permutations(["é.jpg", "e\u0301.jpg", "\udcc3\udca9.jpg"], 2)))
def test_name_is_recognised_under_another_locale_or_file_system(tmp_path, format, spellings):
    paths = [tmp_path / name for name in spellings]
    for path in paths:
        load_portrait_image().save(path)
    runs = [
        list(cascade.detect_many(path, output=tmp_path / "out", format=format, resume=True, **SETTINGS))
        for path in paths
    ]
    assert list(map(len, runs)) == [1, 0]
