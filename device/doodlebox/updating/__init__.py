"""The one way that anything new reaches a box: check, stage, self-test, switch, confirm."""
