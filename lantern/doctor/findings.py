"""What the doctor finds: one plain line at a time, with the verdict first."""

from lantern.crier import Crier


class Findings:
    def __init__(self, crier: Crier) -> None:
        self.crier = crier
        self.problems: list[str] = []

    def good(self, text: str) -> None:
        self.crier.tell(f"Good: {text}")

    def note(self, text: str) -> None:
        """Lists and paths are tedious to hear, so they are only printed."""
        self.crier.show(text)

    def problem(self, text: str) -> None:
        """`text` names the cause and the remedy."""
        if text not in self.problems:
            self.problems.append(text)
            self.crier.tell(f"Problem: {text}")
