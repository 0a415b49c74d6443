"""The commands of `doodlebox`. Each imports what it needs, so that the others start fast."""
