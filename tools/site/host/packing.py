"""Values that were made when the site was built, as text that travels with a page."""

import pickle
from base64 import b64decode, b64encode
from typing import Any

LARGEST = 200_000  # bytes


def packed(value: Any) -> str | None:
    """None if the value cannot travel."""
    try:
        content = pickle.dumps(value)
    except pickle.PicklingError, TypeError, AttributeError:
        return None
    return b64encode(content).decode() if len(content) <= LARGEST else None


def unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
