"""k-means, one step at a time."""
