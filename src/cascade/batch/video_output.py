"""The sequential part of processing a video: tracking, and passing its frames to the sinks."""

import contextlib
import itertools
from collections.abc import Callable, Iterator

from cascade.batch.execution import Outcomes
from cascade.batch.image_sinks import draw_annotated_image
from cascade.batch.job import Job, Result
from cascade.batch.sinks import INPUT_ERRORS, DetectedImage, VideoSink, describe_write_error
from cascade.batch.summary import Summary
from cascade.tracking import Tracker
from cascade.video.writer import VideoWriter


def process_video(
    outcomes: Outcomes, job: Job, thread_count: int, writer: VideoWriter | None, summary: Summary
) -> Iterator[Result]:
    """Consume the outcomes of one video, and yield a result per frame and then its error, if it has one.

    After a sink fails, the video's remaining frames still get results, but no sink receives them.
    """
    first_item, _ = first = next(outcomes)
    file, path = first_item.file, job.resolve_path(first_item.file)
    tracker = Tracker(job.detector)
    write_error: str | None = None
    video_sinks: list[VideoSink] = []

    def call_unless_failed[**Parameters](
        function: Callable[Parameters, None], *arguments: Parameters.args, **keywords: Parameters.kwargs
    ) -> None:
        nonlocal write_error
        try:
            if write_error is None:
                function(*arguments, **keywords)
        except INPUT_ERRORS as error:
            write_error = describe_write_error(error)

    def open_sinks() -> None:
        for sink in job.sinks:
            if sink.accepts_item(first_item):
                video_sinks.append(stack.enter_context(contextlib.closing(sink.open_video(path, thread_count))))

    with contextlib.ExitStack() as stack:
        call_unless_failed(open_sinks)
        for item, outcome in itertools.chain([first], outcomes):
            if not isinstance(outcome, Result):
                frame = item.frame
                assert frame
                faces = job.select_detections(tracker.link_observation(outcome, frame.time))
                detected = DetectedImage(path, frame, faces, tracker.open_tracks)
                for video_sink in video_sinks:
                    call_unless_failed(video_sink.write_frame, detected)
                if writer:
                    writer.write_frame(frame, draw_annotated_image(detected))
                yield Result(file, *faces.image_size, faces, frame=frame.index, time=frame.time)
            elif outcome.error is not None:
                yield outcome
            if not item.frame:
                break
            summary.files_done += item.frame.file_fraction
        for video_sink in video_sinks:
            call_unless_failed(video_sink.finish)
    if write_error is not None:
        yield Result(file, error=write_error)
