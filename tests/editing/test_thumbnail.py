import numpy as np
import pytest
from face_fixtures import make_faces
from PIL import Image

import cascade

NOISE = np.random.default_rng(0).integers(0, 256, (400, 100, 3), np.uint8)


def find_window_start(boxes, is_transposed=False):
    """Return where in NOISE the 100×100 thumbnail starts."""
    image = NOISE.swapaxes(0, 1) if is_transposed else NOISE
    thumbnail = np.asarray(cascade.crop_thumbnail(image, make_faces(boxes, image.shape[1::-1]), size=100))
    thumbnail = thumbnail.swapaxes(0, 1) if is_transposed else thumbnail
    (start,) = (start for start in range(301) if np.array_equal(NOISE[start : start + 100], thumbnail))
    return start


@pytest.mark.parametrize(
    ("boxes", "expected_start"),
    [
        pytest.param([], 150, id="centred without faces"),
        pytest.param([(10, 200, 20, 20)], 170, id="face above the centre"),
        pytest.param([(10, 200, 50, 50)], 175, id="headroom"),
        pytest.param([(10, 200, 20, 20), (10, 275, 20, 20)], 195, id="both faces before headroom"),
        pytest.param([(10, 0, 20, 20), (10, 370, 30, 30)], 300, id="most prominent face"),
        pytest.param([(0, 140, 8, 8), (0, 200, 30, 30), (0, 280, 20, 20)], 200, id="larger neighbour"),
        pytest.param([(0, 100, 100, 160)], 130, id="face larger than window"),
    ],
)
def test_thumbnail_window_in_tall_image(boxes, expected_start):
    assert find_window_start(boxes) == expected_start


def test_thumbnail_centres_faces_in_wide_image():
    assert find_window_start([(250, 10, 20, 20), (290, 50, 20, 20)], is_transposed=True) == 230


@pytest.mark.parametrize("image_size", [(1, 1), (333, 777), (1000, 7), (1200, 630)])
@pytest.mark.parametrize("size", [(1200, 630), (1, 500), (97, 89)])
def test_thumbnail_has_requested_size(image_size, size):
    faces = make_faces([(image_size[0] - 1, image_size[1] - 1, 1, 1)], image_size)
    assert cascade.crop_thumbnail(Image.new("RGB", image_size), faces, size=size).size == size
