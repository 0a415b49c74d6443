"""Looking after many boxes from one laptop, over the system's OpenSSH."""
