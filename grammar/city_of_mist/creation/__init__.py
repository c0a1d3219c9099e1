"""Creating the series, the crew and the characters."""
