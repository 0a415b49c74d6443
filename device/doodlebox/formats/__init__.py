"""Reading the files that people type: YAML, JSON and tables."""
