"""Training the colour networks of face_multiview."""
