"""The checks of the exercises, a file to a notebook; each registers its own with `exercise`."""
