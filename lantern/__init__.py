"""The program: command line, conversation and saved games."""
