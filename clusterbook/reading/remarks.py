"""What reading has to tell the reader, short of an error."""

from dataclasses import dataclass, field


@dataclass
class Remarks:
    """Every note on a file, and those among them that must not go unseen."""

    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        """Record a decision that is safe."""
        self.notes.append(text)

    def warn(self, text: str) -> None:
        """Record a decision that the reader should check."""
        self.notes.append(text)
        self.warnings.append(text)


def quoted(cells: list[str]) -> str:
    """The start of a row, for a message."""
    text = ", ".join(filter(None, cells))
    return repr(text if len(text) <= 50 else text[:50] + "…")
