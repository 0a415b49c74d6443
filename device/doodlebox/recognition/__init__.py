"""Model bundles and the recogniser that runs them."""
