"""Sentence files: loading, bounds, the word graph, and the recognizers' vocabulary."""
