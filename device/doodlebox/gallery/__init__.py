"""Looking a sketch up in an index of pictures."""
