"""The pages of the API reference, which autodoc fills from the docstrings."""

import inspect
from pathlib import Path
from types import ModuleType

import clusterbook as cb

TITLES = {
    cb: "Mathematics and tools",
    cb.book: "The book's tables",
    cb.data: "Data sets",
    cb.widgets: "Live figures",
}


def public(module: ModuleType) -> list[str]:
    """The names of the functions and classes that a module offers."""
    return [
        name
        for name, value in inspect.getmembers(module, callable)
        if not name.startswith("_") and value.__module__.startswith("clusterbook")
    ]


def page(module: ModuleType) -> str:
    title = f"{TITLES[module]}: ``{module.__name__.replace('clusterbook', 'cb')}``"
    parts = [f"{title}\n{'=' * len(title)}", f".. currentmodule:: {module.__name__}"]
    for name in public(module):
        kind = "class" if inspect.isclass(getattr(module, name)) else "function"
        parts.append(f".. auto{kind}:: {name}")
    return "\n\n".join(parts) + "\n"


def write(folder: Path) -> None:
    folder.mkdir()
    for module in TITLES:
        (folder / f"{module.__name__}.rst").write_text(page(module), encoding="utf-8")
