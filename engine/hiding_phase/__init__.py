"""The rules of The Hiding Phase."""
