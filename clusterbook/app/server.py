"""A Jupyter server extension that saves live figures as their pictures.

A saved widget belongs to a kernel that is gone by the next day, and JupyterLab would then show
"model not found" in place of the picture beside it. Other packages' outputs are left alone.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_pictures(model: dict[str, Any], **_: Any) -> None:
    """Take the widget out of each of our figures, in a notebook that is about to be saved."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    for cell in (notebook or {}).get("cells", []):
        for output in cell.get("outputs", []):
            if output.get("metadata", {}).get("clusterbook"):
                output["data"].pop(WIDGET_VIEW, None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(keep_pictures)
