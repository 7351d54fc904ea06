"""Drawing with matplotlib. Each function takes axes and results, and computes nothing."""
