"""Getting a model onto the Edge TPU: a check before the compiler, and its log read after."""
