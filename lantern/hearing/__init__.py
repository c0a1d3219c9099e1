"""From one utterance to the words that were meant: propose, then verify against the sound."""
