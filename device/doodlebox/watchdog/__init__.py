"""The service that owns the mode, the buttons, the LEDs and the kiosk's health."""
