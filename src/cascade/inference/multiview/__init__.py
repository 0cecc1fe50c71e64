"""Running multi-view models: packing one for the kernel, and scanning planned levels with it."""
