"""The command starts JupyterLab whatever a reader has set up before."""

import json
import os
import re
import subprocess
import sys
import urllib.request
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools.lab import free_port

FOLDERS = ["ServerApp.root_dir", "ServerApp.preferred_dir"]
FOLDERS += ["ContentsManager.root_dir", "FileContentsManager.preferred_dir"]
# As outside a virtual environment, where Jupyter prefers a reader's own kernels.
COMMAND = """
import sys
from clusterbook.app.command import main
sys.base_prefix = sys.prefix
main()
"""


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    settings = "".join(f"c.{name} = {str(Path(__file__).parent)!r}\n" for name in FOLDERS)
    (home / "jupyter_server_config.py").write_text(settings, encoding="utf-8")
    (home / "kernels/python3").mkdir(parents=True)
    kernel = {"argv": ["another-python"], "display_name": "Mine", "language": "python"}
    (home / "kernels/python3/kernel.json").write_text(json.dumps(kernel), encoding="utf-8")
    own = ["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
    env = {k: v for k, v in os.environ.items() if not k.startswith(("CONDA", "JUPYTER"))}
    command = [sys.executable, "-c", COMMAND, "open", home / "notebooks", "--no-browser"]
    with subprocess.Popen(
        [*command, f"--port={free_port()}"],
        env=env | dict.fromkeys(own, str(home)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        said = ""
        while "To stop" not in said and (line := process.stdout.readline()):
            said += line
        yield SimpleNamespace(home=home, said=said)
        process.terminate()


def ask(started, path, data=None):
    root, token = re.search(r"(http://\S+?)/lab\S+token=(\w+)", started.said).groups()
    with urllib.request.urlopen(f"{root}/api/{path}?token={token}", data) as answer:
        return json.load(answer)


def test_one_address_is_printed_and_leads_to_the_notebooks(started):
    (address,) = re.findall(r"\w+:/\S+", started.said)
    assert address in started.said.splitlines() and "0-start-here.ipynb?token=" in address
    assert ask(started, "contents/0-start-here.ipynb")["type"] == "notebook"


def test_our_kernel_comes_before_the_readers_own(started):
    assert "ipykernel_launcher" in ask(started, "kernelspecs/python3")["spec"]["argv"]


def test_kernel_traffic_is_encrypted(started):
    kernel = ask(started, "kernels", b"{}")["id"]
    connection = json.loads((started.home / f"kernel-{kernel}.json").read_bytes())
    assert "curve_secretkey" in connection
