"""From a float checkpoint to an int8 bundle."""
