"""Measuring search on a collection whose answers are known."""
