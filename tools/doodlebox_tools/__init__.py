"""The host side of Doodlebox: data, training, quantization and evaluation."""
