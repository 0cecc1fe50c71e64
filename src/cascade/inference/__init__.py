"""Running models: packing each family for its kernel, and scanning planned levels."""
