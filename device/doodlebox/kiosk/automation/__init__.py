"""The kiosk played by a program, on a virtual clock: replays, screenshots and self-tests."""
