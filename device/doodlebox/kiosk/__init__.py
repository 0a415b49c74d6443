"""The pygame kiosk: touch in, screens and sound out."""
