"""The table display: a page that follows the game. docs/display.md describes it."""
