"""`lantern doctor`: checks the machine, and says what to do."""

from lantern.cli.doctor.visit import doctor

__all__ = ["doctor"]
