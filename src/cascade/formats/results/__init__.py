"""Result file formats: one module for each."""
