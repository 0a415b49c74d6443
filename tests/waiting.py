"""Waiting for another process, with a deadline generous enough for a busy machine."""

import time


def until(condition, timeout_s=60, poll_s=0.05, or_say=lambda: ""):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout_s} s\n{or_say()}"
        time.sleep(poll_s)
    return value
