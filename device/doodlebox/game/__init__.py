"""The rules: no screen, pins, model or clock. Time and probabilities are passed in."""
