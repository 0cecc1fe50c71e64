"""The directory of the stock cascades, with a trailing separator as in cv2.data."""

import os

from cascade.model import SHIPPED_DIRECTORY

haarcascades = os.path.join(SHIPPED_DIRECTORY, "")
