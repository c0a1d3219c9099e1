"""Touched by Evil in words.

The game is by Alessandro Piroddi. Like his text, the wording in this folder is CC BY-SA 4.0.
"""
