"""One run over many inputs: list them, detect, track the faces of videos, and write the records and other outputs."""

import contextlib
import io
import itertools
import os
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from cascade.base.threads import get_default_thread_count, prefetch_items
from cascade.batch import output
from cascade.batch.execution import Outcomes, execute_job
from cascade.batch.image_sinks import CropSink
from cascade.batch.inputs import InputFile, Source, WorkItem, is_pipe, list_files, list_items
from cascade.batch.job import Job, Outcome, Result
from cascade.batch.label_directory import RECORDS_NAME
from cascade.batch.options import Options, split_keywords
from cascade.batch.output_directory import StaleCropRemover, check_image_file, is_generated_image
from cascade.batch.resume import StoredRecords
from cascade.batch.sink_selection import make_sinks
from cascade.batch.sinks import INPUT_ERRORS, describe_write_error
from cascade.batch.summary import Summary
from cascade.detection.detector import Detector
from cascade.formats.results.record import Record
from cascade.images import count_pages, is_animated
from cascade.video.sources import is_live_source
from cascade.video.writer import VideoWriter

_MAX_PREFETCHED_FILES = 1_000_000
_MAX_PREFETCHED_PIPE_ITEMS = 4
_PIPE_TIMEOUT_SECONDS = 0.02
_ANIMATION_SUFFIXES = (".gif", ".webp", ".png", ".avif")


def detect_many(paths: Iterable[Source] | Source, detector: Detector | None = None, **keywords: Any) -> Run:
    """Detect in many images and videos, lazily and in input order.

    Args:
        paths: Files, directories (searched recursively) or binary streams; or a single one. A string or a list
            of strings may also name a camera or a stream URL.
        detector: The detector to use, instead of giving its settings as keywords.
        **keywords: Detector's keywords, and the flags of `cascade detect`, such as `output`, `resume` and `crop`.
            `scheduler` is a Dask Client or a scheduler's address.

    Returns:
        An iterator with one Result per image and per `every`-th video frame. An input that cannot be processed gets
        a Result with an `error`, and the run continues. Nothing is read or written before iteration starts.

    Raises:
        ValueError, TypeError: A keyword is invalid.
    """
    sources: Any = [paths] if isinstance(paths, str | bytes | os.PathLike | io.BufferedReader) else paths
    return Run(sources, *split_keywords(keywords, detector))


class Run(Iterator[Result]):
    """The results of a run, with its `summary`.

    With `count_files`, inputs are listed on a separate thread, so that `summary.files_listed` is known early.
    """

    def __init__(
        self, sources: Iterable[Source], detector: Detector, options: Options, count_files: bool = False
    ) -> None:
        self.detector, self.options, self.summary = detector, options, Summary()
        self._sources, self._count_files = sources, count_files
        self.is_live = isinstance(sources, Sequence) and any(map(is_live_source, sources))
        if self.is_live:
            _check_live_options(len(list(sources)), options)
        self._stop_event = threading.Event()
        sinks = make_sinks(sources, detector, options)
        self._job = Job(detector, options.region, options.mask, options.largest, sinks)
        self._directories = [directory for sink in sinks for directory in sink.directories]
        self._format = output.choose_format(detector, options, sources)
        self._output_file = None
        if isinstance(options.output, str | os.PathLike):
            path = Path(options.output, RECORDS_NAME) if options.label_directory else Path(options.output)
            self._output_file = output.OutputFile(path, self._format, detector, options)
        elif options.resume:
            raise ValueError("--resume needs the --output file of the run to complete")
        self._stored: StoredRecords | None = None
        self._results = self._generate_results()

    def __next__(self) -> Result:
        return next(self._results)

    def close(self) -> None:
        """Stop early. The output can be resumed."""
        self._results.close()

    def request_stop(self) -> None:
        """End the run at the next frame, and complete its outputs. This is safe in a signal handler."""
        self._stop_event.set()

    def _generate_results(self) -> Generator[Result]:
        with contextlib.ExitStack() as stack:
            # Every check that can reject the run precedes the first write.
            files = self._list_files()
            if self._output_file:
                stack.enter_context(self._output_file.acquire_lock())
                if self.options.resume:
                    self._stored = self._output_file.read_stored_records(self._has_outputs)
                    self.summary.changed_files = self._stored.changed_count
                elif self._output_file.would_replace_results():
                    files = self._require_existing_input(files)
            writer = None
            if self.options.annotated_video:
                video = _get_single_input(files, is_video=True)
                files, is_complete = iter([video]), self.options.duration is None
                has_changed = self._stored is not None and self._stored.has_changed(video.name)
                writer = VideoWriter(self.options.annotated_video, video.pipe or video.name, is_complete, has_changed)
            elif self.options.annotated_image:
                image = _get_single_input(files, is_video=False)
                files = iter([image])
                check_image_file(Path(self.options.annotated_image), self._job.resolve_path(image.name))
            for directory in self._directories:
                directory.mkdir(parents=True, exist_ok=True)
            for sink in self._job.sinks:
                sink.start()
            write_record = stack.enter_context(self._open_output())
            if writer:
                stack.enter_context(writer)
            outcomes = execute_job(self._job, self._list_work_items(files), self.options, self.is_live)
            stack.enter_context(contextlib.closing(outcomes))
            for result, record in stack.enter_context(contextlib.closing(self._process_outcomes(outcomes, writer))):
                if not (self._stored and result.error is None and self._stored.consume_record(result.file)):
                    write_record(record)
                    self.summary.add_record(record)
                    yield result

    def _has_outputs(self, record: Record) -> bool:
        if self.options.annotated_video and not os.path.exists(self.options.annotated_video):
            return False
        return all(sink.has_outputs(self._job.resolve_path(record["file"]), record) for sink in self._job.sinks)

    def _open_output(self) -> contextlib.AbstractContextManager[output.RecordWriter]:
        if self._output_file:
            return self._output_file.open_writer(self._stored, self.summary.add_retained_record)
        if isinstance(self.options.output, str | os.PathLike | None):
            return contextlib.nullcontext(lambda record: None)
        return output.open_stream_writer(self.options.output, self._format)

    def _list_files(self) -> Iterator[InputFile]:
        def count_skipped_video(_: str) -> None:
            self.summary.skipped_videos += 1

        file_count = 0
        for file in list_files(self._sources, count_skipped_video, allows_live=self.is_live):
            if self._is_generated_output(file):
                self.summary.skipped_outputs += 1
                continue
            file_count += 1
            if (file.is_explicit or file.name.lower().endswith((".tif", ".tiff"))) and os.path.isfile(file.name):
                self.summary.skipped_pages += count_pages(file.name) - 1
            if file.name.lower().endswith(_ANIMATION_SUFFIXES) and is_animated(file.name) and not file.is_video():
                self.summary.skipped_animations += 1
            yield file
        self.summary.files_listed = file_count

    def _is_generated_output(self, file: InputFile) -> bool:
        """A generated image that is named explicitly is an input, unless this run might overwrite it."""
        if self._output_file and self._output_file.owns_path(file.name):
            return True
        is_inside = (Path(os.path.realpath(file.name)).is_relative_to(directory) for directory in self._directories)
        return (not file.is_explicit or any(is_inside)) and is_generated_image(file.name)

    def _require_existing_input(self, files: Iterator[InputFile]) -> Iterator[InputFile]:
        missing: list[InputFile] = []
        for file in files:
            if file.pipe or file.live_source or (os.path.exists(file.name) and not os.path.isdir(file.name)):
                return itertools.chain(missing, [file], files)
            missing.append(file)
        cause = f"{missing[0].name} cannot be found or read" if missing else "the inputs contain no image"
        raise ValueError(f"{cause}, so the results in {self.options.output} were not replaced")

    def _list_work_items(self, files: Iterable[InputFile]) -> Iterable[WorkItem | None]:
        """None marks a pipe's timeout. A caller's iterator may be bound to its thread, so it is never prefetched."""
        if self._count_files:
            files = filter(None, prefetch_items(files, _MAX_PREFETCHED_FILES))
        files = self._skip_completed_files(files) if self._stored else files
        items = list_items(files, self.options.every, self.options.duration, self._stop_event)
        if isinstance(self._sources, Sequence) and any(map(is_pipe, self._sources)):
            return prefetch_items(items, _MAX_PREFETCHED_PIPE_ITEMS, _PIPE_TIMEOUT_SECONDS)
        return items

    def _skip_completed_files(self, files: Iterable[InputFile]) -> Iterator[InputFile]:
        assert self._stored
        for file in itertools.chain(files, map(InputFile, self._stored.find_unlisted_files())):
            if self._stored.consume_file(file.name):
                self.summary.files_done += 1
            else:
                yield file

    def _process_outcomes(self, outcomes: Outcomes, writer: VideoWriter | None) -> Generator[tuple[Result, Record]]:
        """Do the part of the work that must be sequential, one input at a time."""
        crop_sink = next((sink for sink in self._job.sinks if isinstance(sink, CropSink)), None)
        remover = StaleCropRemover(crop_sink.output_directory) if crop_sink else None
        for item, outcome in outcomes:
            path, crop_tags, has_errors = self._job.resolve_path(item.file), set[str](), False
            if self._output_file and item.signature:
                self._output_file.write_signature(item.file, item.signature)
            self.summary.unsupported_inputs.update(
                sink.description for sink in self._job.sinks if not sink.accepts_item(item)
            )
            with contextlib.closing(self._process_input(item, outcome, outcomes, writer)) as results:
                for result in results:
                    result, record = self._write_record_to_sinks(path, result)
                    has_errors |= result.error is not None
                    crop_tags.update(crop_sink.get_tags(record) if crop_sink else ())
                    yield result, record
            if remover and not has_errors:
                try:
                    for _ in remover.remove_crops(path, crop_tags):
                        self.summary.deleted_crops += 1
                except OSError as error:
                    result = Result(item.file, error=describe_write_error(error))
                    yield result, result.to_record()

    def _process_input(
        self, item: WorkItem, outcome: Outcome, later_outcomes: Outcomes, writer: VideoWriter | None
    ) -> Generator[Result]:
        if item.is_video:
            from cascade.batch.video_output import process_video

            outcomes = itertools.chain([(item, outcome)], later_outcomes)
            thread_count = self.detector.threads or get_default_thread_count()
            yield from process_video(outcomes, self._job, thread_count, writer, self.summary)
        else:
            assert isinstance(outcome, Result)
            self.summary.files_done += 1
            yield outcome

    def _write_record_to_sinks(self, path: str, result: Result) -> tuple[Result, Record]:
        record = result.to_record()
        try:
            if "error" not in record:
                for sink in self._job.sinks:
                    sink.write_record(path, record)
        except INPUT_ERRORS as error:
            result = Result(result.file, error=describe_write_error(error), frame=result.frame, time=result.time)
            record = result.to_record()
        return result, record


def _check_live_options(source_count: int, options: Options) -> None:
    if options.resume or options.scheduler is not None:
        raise ValueError("--resume and --scheduler do not apply to a live source")
    if source_count > 1 and options.duration is None:
        raise ValueError("inputs are processed one after another, so a live source among several needs --duration")


def _get_single_input(files: Iterator[InputFile], is_video: bool) -> InputFile:
    first_files = list(itertools.islice(files, 2))
    if first_files and not (first_files[0].pipe or first_files[0].live_source):
        os.stat(first_files[0].name)  # Raises if the file is missing.
    if len(first_files) != 1 or (file := first_files[0].open_pipe()).is_video() != is_video:
        kind = "video" if is_video else "image"
        raise ValueError(f"--annotate with a file name needs one {kind} as the only input; otherwise name a directory")
    return file
