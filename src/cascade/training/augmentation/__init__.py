"""Data augmentation for both model families."""
