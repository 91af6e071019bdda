"""A module for each target, with the functions `driver` and `test`."""
