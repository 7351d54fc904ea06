"""The checks of the exercises, a file to a topic; each registers its own with `exercise`."""
