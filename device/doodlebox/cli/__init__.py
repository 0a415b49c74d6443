"""What the `doodlebox` and `doodlebox-tools` commands share."""
