"""Boosted Haar and LBP cascades: parsing, validation, mirroring and serialization."""
