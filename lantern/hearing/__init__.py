"""From sound to a command: propose, verify, then act, ask or ignore."""
