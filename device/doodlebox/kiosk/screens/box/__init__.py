"""The staff's pages for the box itself: its settings, its first run and its USB stick."""
