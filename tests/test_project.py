"""The project's own rules: its two lists of dependencies, its imports, and its strict nbval."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import nbformat
import yaml

from tools.size import sizes

ROOT = Path(__file__).parent.parent
CONDA_NAMES = {
    "matplotlib-base": "matplotlib",
    "jupyter_client": "jupyter-client",
    "dask-core": "dask[array]",
    "playwright-python": "playwright",
}


def test_environment_and_pyproject_list_the_same():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    environment = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    python, *conda, by_pip = environment["dependencies"]
    parts = (line.partition(">=") for line in conda + by_pip["pip"])
    listed = {CONDA_NAMES.get(name, name) + sign + version for name, sign, version in parts}
    wanted = {*project["project"]["dependencies"], *project["dependency-groups"]["dev"]}
    assert listed == wanted | {"pip", "-e ."}
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    assert re.fullmatch(r"python=3\.\d+", python)  # the one form that Binder reads


def test_every_imported_library_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = project["dependencies"] + project["optional-dependencies"]["dask"]
    declared = {re.match(r"[\w-]+", line)[0] for line in lines}
    modules = set()
    for path in (ROOT / "clusterbook").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {name.name.partition(".")[0] for name in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    libraries = packages_distributions()
    for module in modules - sys.stdlib_module_names - {"clusterbook"}:
        names = {name.lower().replace("_", "-") for name in libraries.get(module, [module])}
        assert names & declared, module


def test_the_helper_is_small():
    assert sizes()["."] <= 450


def test_the_package_has_not_grown():
    assert sizes().total() - sizes()["browser"] <= 11_200


def test_the_mathematics_needs_numpy_alone():
    program = (
        "import sys, clusterbook as cb\n"
        "cb.kmeans([1, 2, 9], [0, 5]), cb.best_partition([1, 2, 9], 2), cb.Moments.of([[1], [2]])\n"
        "data = cb.data.blobs()\n"
        "[cb.best_partition(data, 5, distance) for distance in ('ls', 'l1', 'l2')]\n"
        "cb.kmeans_steps(data, data[:8]), cb.best_partition(data[::50], 3)\n"
        "cb.representative([1, 7], cb.Bregman(lambda x: x**4, lambda x: 4 * x**3))\n"
        "print({'scipy', 'matplotlib', 'pandas', 'ipywidgets', 'dask'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_nbval_notices_a_changed_table_value(tmp_path):
    notebook = nbformat.read(ROOT / "notebooks/3.1.2-k-means.ipynb", as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = [code[0], next(cell for cell in code if 'compare("3.2")' in cell.source)]
    text = nbformat.writes(notebook)
    (tmp_path / "changed.ipynb").write_text(text.replace("27.17", "27.18"), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "changed.ipynb"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    assert "1 failed, 1 passed" in report and "27.18" in report
