"""How good, how fair and how fast a model is."""
