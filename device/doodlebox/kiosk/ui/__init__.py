"""What screens are made of, and how it reaches the display."""
