"""What is wrong with a document."""


class DocumentError(Exception):
    """The cause in plain words, and the line if there is one to blame."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line

    def place(self, file: object) -> str:
        return f"{file}, line {self.line}" if self.line else str(file)
