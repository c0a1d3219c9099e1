"""One way to change a game: a command comes in, a step is saved, and a reply goes out."""
