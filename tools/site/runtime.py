"""The Python that a page downloads: Pyodide, numpy, the package and its host.

Modules travel as bytecode, since compiling them in the page would take seconds. Each file is
compressed, and named after its content, so that no server needs to do either.
"""

import gzip
import json
import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile, ZipInfo

from . import fetching

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1] / "clusterbook"
UNUSED = ["tests", "*.pyi", "*.pxd", "*.a", "include", "f2py", "_examples", "bin", "__pycache__"]


def write(folder: Path, prepared: dict[str, Any]) -> dict[str, Any]:
    """Returns what worker.js needs to know: the files' names, and the sum of their sizes."""
    pyodide, wheels = fetching.npm("pyodide"), fetching.wheels().name
    lock = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))
    files = {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "glue.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": kept("wasm", (pyodide / "pyodide.asm.wasm").read_bytes),
        "stdlib.bin": kept("stdlib", lambda: zipped(compiled(standard_library))),
        "libraries.bin": kept(f"{wheels}-joined", lambda: joined(compiled(libraries))),
        "book.bin": gzip.compress(joined(compiled(lambda into: book(into, prepared))), mtime=0),
    }
    folder.mkdir(parents=True)
    names = {}
    for name, content in files.items():
        names[Path(name).stem] = f"{sha256(content).hexdigest()[:10]}-{name}"
        (folder / names[Path(name).stem]).write_bytes(content)
    size = sum(len(content) for name, content in files.items() if name.endswith(".bin"))
    return {"files": names, "size": size, "lock": lock | {"packages": {}}}


def kept(name: str, make: Callable[[], bytes]) -> bytes:
    """What depends only on pinned versions is made and compressed once."""
    file = fetching.DOWNLOADS / f"{name}-for-{fetching.NPM['pyodide']}.gz"
    if not file.exists():
        file.write_bytes(gzip.compress(make(), mtime=0))
    return file.read_bytes()


def compiled(fill: Callable[[Path], None]) -> dict[str, bytes]:
    """The files of the folder that `fill` fills, by their paths."""
    with TemporaryDirectory() as folder:
        fill(Path(folder))
        node, pyodide = fetching.program("node"), fetching.npm("pyodide")
        subprocess.run([node, HERE / "compile.mjs", pyodide, folder], check=True)
        paths = sorted(filter(Path.is_file, Path(folder).rglob("*")))
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def zipped(files: dict[str, bytes]) -> bytes:
    """Pyodide imports its standard library from a zip file."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return content.getvalue()


def joined(files: dict[str, bytes]) -> bytes:
    """A line of names and sizes, and then the contents: a page unpacks this without copying."""
    sizes = {name: len(data) for name, data in files.items()}
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])


def standard_library(folder: Path) -> None:
    shutil.unpack_archive(fetching.npm("pyodide") / "python_stdlib.zip", folder)


def libraries(folder: Path) -> None:
    unused = shutil.ignore_patterns(*UNUSED)
    shutil.copytree(fetching.wheels(), folder, ignore=unused, dirs_exist_ok=True)


def book(folder: Path, prepared: dict[str, Any]) -> None:
    unused = shutil.ignore_patterns("__pycache__", "app", "*.js", "*.css")
    shutil.copytree(PACKAGE, folder / "clusterbook", ignore=unused)
    shutil.copytree(HERE / "host", folder / "host", ignore=unused)
    (folder / "host/prepared.json").write_text(json.dumps(prepared), encoding="utf-8")
