"""The commands of doodlebox-tools. Each imports what it needs, so the others start fast."""
