"""The boosted-cascade kernel's sources, which cascade._core includes, and the records of a packed model."""
