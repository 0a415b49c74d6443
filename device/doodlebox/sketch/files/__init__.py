"""A reader for each kind of file. `sketch.readers` chooses among them."""
