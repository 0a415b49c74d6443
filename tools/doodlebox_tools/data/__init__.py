"""Getting, reading and distorting drawings."""
