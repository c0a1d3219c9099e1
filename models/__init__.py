"""The catalogue of models, and the code that fetches, checks and converts them."""
