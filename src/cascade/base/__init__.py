"""Utilities independent of images: argument validation, atomic writes, threads and text escaping."""
