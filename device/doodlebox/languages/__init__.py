"""The texts and words of each language."""
