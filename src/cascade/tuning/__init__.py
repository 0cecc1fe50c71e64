"""`cascade bench`: compare scaling strategies, steps and baseline detectors, and recommend settings."""

PLOT_CREATOR = "cascade-detect bench"
"""The Creator metadata of a plot, which marks the file as generated output that a later run may replace."""
