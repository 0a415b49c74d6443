"""What the watchdog, the kiosk and the commands say to each other."""
