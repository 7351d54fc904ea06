"""Speed-ups of k-means. Each is a kind of `Run` that gives the same results as the plain one."""
