"""The rules of the games: commands in, events out. No I/O, no clock, no English."""
