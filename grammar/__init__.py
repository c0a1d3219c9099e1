"""Language: what players say, and what Lantern answers."""
