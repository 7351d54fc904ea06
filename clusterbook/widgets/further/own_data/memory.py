"""The choices made on the screen, kept beside the notebook so that they outlast its kernel."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import pandas as pd

FOLDER = Path(".clusterbook")


class Memory:
    """The choices in one cell of one notebook, for as long as the cell makes the same call."""

    def __init__(self, cell: str, opening: dict[str, Any]) -> None:
        self.key = hashlib.sha256(f"{cell} {as_json(opening)}".encode()).hexdigest()[:16]
        notebook = Path(os.environ.get("JPY_SESSION_NAME", "notebook")).stem
        self.file = FOLDER.absolute() / f"{self.key}-{notebook}.json"

    def recall(self) -> dict[str, Any]:
        """This notebook's choices or, after it is renamed or copied, the cell's latest."""
        files = [self.file] if self.file.exists() else self.file.parent.glob(f"{self.key}-*.json")
        latest = max(files, key=os.path.getmtime, default=None)
        try:
            return dict(json.loads(latest.read_bytes())) if latest else {}
        except ValueError, TypeError:
            raise ValueError(f"the form's choices in {latest} are damaged: delete it") from None

    def keep(self, choices: dict[str, Any]) -> str:
        """Replace what was kept, wholly or not at all. Returns a warning if that fails."""
        try:
            self.file.parent.mkdir(exist_ok=True)
            self.file.with_suffix(".part").write_text(as_json(choices))
            self.file.with_suffix(".part").replace(self.file)
        except OSError as error:
            return f"Run All will forget these choices, so copy them as code from below ({error})."
        return ""


def as_json(choices: dict[str, Any]) -> str:
    """All but a DataFrame, which the cell gives anew."""
    plain = {name: x for name, x in choices.items() if not isinstance(x, pd.DataFrame)}
    return json.dumps(plain, default=list, sort_keys=True)
