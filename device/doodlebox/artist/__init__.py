"""The box draws: a word, or the rest of a visitor's drawing."""
