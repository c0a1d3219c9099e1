"""The story that a game's steps tell: put together, searched, summed up and written out."""
