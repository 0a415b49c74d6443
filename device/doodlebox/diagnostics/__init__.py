"""What `doodlebox doctor` and `doodlebox bench` examine and measure."""
