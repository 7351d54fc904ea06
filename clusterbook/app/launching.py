"""Starting JupyterLab on a folder of notebooks."""

import os
from pathlib import Path

WELCOME = "\nIf no page opens, paste this into a browser:\n\n{}\n\nTo stop, press Ctrl+C twice.\n"


def open_lab(folder: Path, options: list[str]) -> None:
    """Start JupyterLab for this machine only, with its token, and with no use of the network."""
    # Or a reader's own "python3" kernel, which may lack this package, would run the notebooks.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    import zmq
    from jupyterlab.labapp import LabApp

    ours = {
        "--ServerApp.root_dir": str(folder),
        # A reader's own settings may name another folder in any of these.
        "--FileContentsManager.root_dir": str(folder),
        "--ServerApp.preferred_dir": str(folder),
        "--FileContentsManager.preferred_dir": "",
        "--ServerApp.allow_root": "True",  # as in a container
        "--LabApp.default_url": "/lab/tree/0-start-here.ipynb",
        "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager": "readonly",
        "--ip": "127.0.0.1",
        "--Application.log_level": "WARN",
    }
    theirs = {option.partition("=")[0] for option in options}
    defaults = [f"{name}={value}" for name, value in ours.items() if name not in theirs]
    server = LabApp.initialize_server(defaults + options)
    # Where Jupyter can, keep other accounts of the machine from reading the kernels' traffic.
    if zmq.has("curve"):
        server.kernel_manager.config.KernelManager.setdefault("transport_encryption", "auto")
    # Jupyter's own welcome leads with a file that a browser in a snap or outside WSL cannot open.
    server.log.addFilter(lambda record: "To access the server" not in str(record.msg))
    server.io_loop.add_callback(print, WELCOME.format(server.display_url), flush=True)
    server.start()
