"""The measurements behind docs/light.md."""
