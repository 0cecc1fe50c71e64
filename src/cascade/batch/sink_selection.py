"""Choosing and validating the sinks that a run's options ask for."""

from collections.abc import Iterable
from pathlib import Path

from cascade.batch.image_sinks import AnnotatedDirectorySink, AnnotatedFileSink, CropSink, SidecarSink, ThumbnailSink
from cascade.batch.inputs import Source
from cascade.batch.label_directory import LabelDirectorySink
from cascade.batch.options import Location, Options
from cascade.batch.output_directory import OutputDirectory, find_base_directory
from cascade.batch.sinks import Sink
from cascade.detection.detector import Detector


def make_sinks(sources: Iterable[Source], detector: Detector, options: Options) -> list[Sink]:
    """Raise ValueError if an option does not suit the detector's models."""

    def make_output_directory(location: Location) -> OutputDirectory:
        return OutputDirectory(Path(location).resolve(), find_base_directory(sources))

    sinks: list[Sink] = []
    if options.align:
        from cascade.editing import check_alignable

        check_alignable(detector)
    if options.crop:
        crop_keywords = {"margin": options.margin, "size": options.size, "align": options.align}
        sinks.append(CropSink(make_output_directory(options.crop), crop_keywords, options.best))
    if options.thumbnail:
        sinks.append(ThumbnailSink(make_output_directory(options.thumbnail), options.size))
    if options.label_directory:
        sinks.append(LabelDirectorySink(make_output_directory(options.label_directory), detector.object_names))
    if options.annotated_image:
        sinks.append(AnnotatedFileSink(Path(options.annotated_image).absolute()))
    elif options.annotate and not options.annotated_video:
        sinks.append(AnnotatedDirectorySink(make_output_directory(options.annotate)))
    if options.xmp:
        if "face" not in detector.object_names:
            raise ValueError(
                f"--xmp tags faces, but the model's object is {', '.join(detector.object_names)}; "
                "if it detects faces, add --object-name face"
            )
        sinks.append(SidecarSink())
    return sinks
