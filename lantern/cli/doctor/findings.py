"""What the doctor finds: one plain line at a time, with the verdict first."""

from lantern.cli.announcer import Announcer


class Findings:
    def __init__(self, announcer: Announcer) -> None:
        self.announcer = announcer
        self.problems: list[str] = []

    def good(self, text: str) -> None:
        self.announcer.tell(f"Good: {text}")

    def note(self, text: str) -> None:
        """Lists and paths are tedious to hear, so they are only printed."""
        self.announcer.show(text)

    def problem(self, text: str) -> None:
        """`text` names the cause and the remedy."""
        if text not in self.problems:
            self.problems.append(text)
            self.announcer.tell(f"Problem: {text}")
