"""Running OpenCV's cascades: packing a model for the kernel, and scanning planned levels with it."""
