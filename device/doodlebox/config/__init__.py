"""A venue's settings, and how they are found and loaded."""
