"""Live figures, one explorer to an idea. The function `name` is in the file `name.py`."""

import importlib
import pkgutil
from typing import Any

for _module in pkgutil.iter_modules(__path__):
    _found = importlib.import_module(f"{__name__}.{_module.name}")
    globals()[_module.name] = getattr(_found, _module.name, _found)


def __getattr__(name: str) -> Any:
    raise AttributeError(f"there is no explorer named {name!r}")
