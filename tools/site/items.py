"""A Sphinx extension: each item such as Exercise 3.12 gets an anchor, which search finds."""

import re
from pathlib import Path
from typing import Any

KINDS = (
    "Algorithm|Corollary|Definition|Example|Exercise|Figure|Lemma|Proposition|Remark|Table|Theorem"
)
ITEM = re.compile(rf"(?:{KINDS}) [23]\.\d+")


def anchor(item: str) -> str:
    """As in "exercise-3-12"."""
    return re.sub(r"\W", "-", item.lower())


def linked(text: str, notebooks: Path) -> str:
    """In Jupyter a link to an item can reach only a heading above it. Here it reaches the item."""

    def link(found: re.Match[str]) -> str:
        item, name = found.groups()
        lesson = (notebooks / f"{name}.ipynb").read_text(encoding="utf-8")
        is_taught = re.search(rf"\*\*{re.escape(item)}\b", lesson)
        return f'<a href="{name}.html#{anchor(item)}">{item}</a>' if is_taught else found[0]

    return re.sub(rf"\[({ITEM.pattern})\]\(([23][\w.-]+)\.ipynb[^)]*\)", link, text)


def opens_a_paragraph(node: Any) -> bool:
    """MyST puts an empty text before it, so its position does not tell."""
    return node.parent.astext().startswith(node.astext())


def add_anchors(app: Any, page: Any) -> None:
    """An item is taught where its name stands in bold, and best where that opens a paragraph."""
    from docutils import nodes
    from sphinx import addnodes

    if not re.match(r"notebooks/[23]", app.env.docname):
        return
    title = page.next_node(nodes.title)
    entries = [("single", title.astext().split()[0], title.parent["ids"][0], "main", None)]
    for bold in sorted(page.findall(nodes.strong), key=opens_a_paragraph, reverse=True):
        if (item := ITEM.match(bold.astext())) and (name := anchor(item[0])) not in page.ids:
            # Search quotes the anchor's text, so it gets the whole paragraph if it can.
            place = bold.parent if opens_a_paragraph(bold) else bold
            place["ids"].append(name)
            page.ids[name] = place
            entries += [
                ("single", words, name, "main", None) for words in (item[0], item[0].split()[1])
            ]
    page += addnodes.index(entries=entries)
    app.env.domains["index"].process_doc(app.env, app.env.docname, page)


def setup(app: Any) -> None:
    app.connect("doctree-read", add_anchors)
