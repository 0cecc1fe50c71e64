"""Training a boosted LBP cascade."""
