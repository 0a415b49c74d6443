"""The network that draws: its lessons, training, export and figures."""
