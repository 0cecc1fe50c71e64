"""Multi-view models: data types, validation and serialization."""
