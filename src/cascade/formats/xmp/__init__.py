"""Face regions in XMP sidecar files."""
