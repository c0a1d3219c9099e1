"""The keyboard, printed lines and Ctrl-C."""
