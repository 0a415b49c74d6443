"""What the operating system does for us: durable writes, locks, child processes, systemd."""
