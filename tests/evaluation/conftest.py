import pytest


@pytest.fixture
def directory(tmp_path):
    """Four images by name alone, since reading labels decodes nothing."""
    root = tmp_path / "photos"
    (root / "trip").mkdir(parents=True)
    for name in ("a.jpg", "empty.png", "trip/b 2.JPG", "trip/café.jpg"):
        (root / name).touch()
    return root
