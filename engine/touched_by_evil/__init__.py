"""The rules of Touched by Evil, a game by Alessandro Piroddi."""
