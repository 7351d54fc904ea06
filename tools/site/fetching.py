"""Other projects' code, fetched once by npm and pip at pinned versions, into build/downloads."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

BUILD = Path(__file__).parents[2] / "build"
DOWNLOADS = BUILD / "downloads"
FONT = "@mathjax/mathjax-tex-font"  # as in JupyterLab, and whole in one file
NPM = {
    "mathjax": "4.1.3",
    FONT: "4.1.3",
    "prismjs": "1.30.1",
    "pyodide": "314.0.8",
    "reveal.js": "6.0.2",
}
WHEELS = {"numpy": "2.6.0", "contourpy": "1.4.0", "lazy_loader": "0.6"}
PYODIDE = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]


def program(name: str) -> str:
    """Where npm or node is."""
    return shutil.which(name) or sys.exit(f"The web book needs {name}: install Node.js.")


def npm(name: str) -> Path:
    """The folder of a package."""
    folder = DOWNLOADS / f"{Path(name).name}-{NPM[name]}"
    command = [program("npm"), "install", "--silent", "--ignore-scripts", f"{name}@{NPM[name]}"]
    return _once(folder, [*command, "--prefix"]) / "node_modules" / name


def wheels() -> Path:
    """A folder in which the wheels for Pyodide are installed."""
    pins = [f"{name}=={version}" for name, version in WHEELS.items()]
    options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", *PYODIDE]
    command = [sys.executable, "-m", "pip", "install", *options, *pins, "--target"]
    return _once(DOWNLOADS / "-".join(["wheels", *WHEELS.values()]), command)


def _once(folder: Path, command: list[str]) -> Path:
    """A download that is cut short leaves nothing behind."""
    if not folder.exists():
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=DOWNLOADS) as scratch:
            (fresh := Path(scratch, "fresh")).mkdir()
            if subprocess.run([*command, fresh]).returncode:
                sys.exit(f"Could not fetch {folder.name}: the first build needs the network.")
            fresh.rename(folder)
    return folder
