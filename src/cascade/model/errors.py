"""Exceptions for invalid models and model files."""


class ModelError(ValueError):
    """A model or a model file is invalid."""


class NotACascadeError(ModelError):
    """A well-formed document that has neither cascade layout."""
