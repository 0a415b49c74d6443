"""Building and measuring picture indexes."""
