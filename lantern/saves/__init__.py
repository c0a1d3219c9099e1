"""Saved games: one SQLite file each. docs/saved-games.md describes the format."""
