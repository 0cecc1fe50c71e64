"""Box geometry: overlap and clustering."""
