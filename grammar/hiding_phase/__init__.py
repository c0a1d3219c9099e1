"""The Hiding Phase in words."""
