"""Tools for working on Lantern. They are not installed with it."""
