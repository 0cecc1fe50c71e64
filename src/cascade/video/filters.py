"""FFmpeg filter graphs for video frames."""

import itertools
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

import av
from av.filter import Graph


def build_filter_graph(
    width: int, height: int, format_name: str, matrix: int, filters: Sequence[tuple[str, str]]
) -> Graph:
    """Return a configured chain of `filters`, each a name and its options, for frames of the given layout."""
    graph = Graph()
    options = f"video_size={width}x{height}:pix_fmt={format_name}:colorspace={int(matrix)}:time_base=1/90000"
    nodes = [graph.add(name, arguments) for name, arguments in [("buffer", options), *filters]]
    graph.link_nodes(*nodes, graph.add("buffersink")).configure()
    return graph


def deinterlace_frames[Tag](frames: Iterable[tuple[av.VideoFrame, Tag]]) -> Iterator[tuple[av.VideoFrame, Tag]]:
    """Yield one progressive frame for each input frame, with that frame's tag."""

    def get_layout(item: tuple[av.VideoFrame, Tag]) -> tuple[int, int, str, int] | None:
        frame = item[0]
        is_filtered = frame.interlaced_frame and min(frame.width, frame.height) >= 16  # bwdif rejects tiny planes.
        return (frame.width, frame.height, frame.format.name, frame.colorspace) if is_filtered else None

    for layout, items in itertools.groupby(frames, get_layout):
        if layout is None:
            yield from items
            continue
        graph = build_filter_graph(*layout, [("bwdif", "mode=send_frame")])
        tags: deque[Tag] = deque()
        for frame, tag in items:
            graph.vpush(frame)
            tags.append(tag)
            if len(tags) > 1:  # bwdif delays its output by one frame.
                yield graph.vpull(), tags.popleft()
        graph.vpush(None)
        yield graph.vpull(), tags.popleft()
