"""The tools' progress and remarks, which share stderr."""

from doodlebox.cli.progress import stderr_console, track

__all__ = ["console", "track"]

console = stderr_console()
