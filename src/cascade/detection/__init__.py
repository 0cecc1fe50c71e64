"""The native detection API. `Detector.detect` in detector.py shows the steps from an image to detections."""
