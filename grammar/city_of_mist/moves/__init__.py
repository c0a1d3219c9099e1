"""The core moves, tags, statuses, Clues and Juice."""
