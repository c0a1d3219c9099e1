"""The cinematic moves, and how themes grow and are lost."""
