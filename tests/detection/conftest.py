from pathlib import Path

import numpy as np
import pytest
from PIL import Image


@pytest.fixture(scope="session")
def portrait_path():
    return Path(__file__).parents[2] / "examples" / "astronaut.jpg"


@pytest.fixture(scope="session")
def colour(portrait_path):
    """The top of the portrait, 320×240. The face is about 95 pixels wide, and centred near (224, 114)."""
    return np.asarray(Image.open(portrait_path).crop((0, 0, 320, 240)))


@pytest.fixture(scope="session")
def grey(colour):
    return np.asarray(Image.fromarray(colour).convert("L"))
