"""Sphinx's settings. Build with `python -m tools.site`, which gathers the pages first."""

import re
from pathlib import Path

from sphinx.ext.mathjax import html_visit_displaymath, html_visit_math

project = html_title = "clusterbook"
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon", "tools.site.items"]
exclude_patterns = ["extra", "_doctrees"]

nb_execution_mode = "off"
myst_enable_extensions = ["amsmath", "dollarmath", "html_image"]
myst_dmath_double_inline = True
myst_dmath_allow_labels = False
myst_heading_anchors = 4
smartquotes_action = "D"  # dashes only: a quoted string stays as Python has it

myst_update_mathjax = False
html_math_renderer = "tex"  # formulas stay TeX, for tools/site/typeset.mjs

default_role = "code"
add_module_names = False
autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
autodoc_typehints = "none"
napoleon_use_ivar = True
napoleon_custom_sections = ["Returns"]  # ours are sentences, not a list of names and types
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_static_path = ["static"]
html_extra_path = ["extra"]
html_css_files = ["site.css"]
html_js_files = ["book.js"]
html_search_scorer = str(Path(__file__).parent / "static/scorer.js")
html_use_index = False
html_favicon = "static/icon.svg"
html_copy_source = False
html_show_copyright = False


def plain_bars(app, what, name, value, options, lines):
    """In our docstrings |x| is an absolute value, never a substitution."""
    lines[:] = [
        line if ">>>" in line else re.sub(r"\|(?=\S[^|]*\|)", r"\\|", line) for line in lines
    ]


def bring_to_life(app, page, template, context, tree):
    """Only a lesson needs Python, figures and slides."""
    if page.startswith("notebooks/"):
        # In the head, so that Python loads while the browser is still reading the page.
        script = Path(app.srcdir, "static/head.js").read_text(encoding="utf-8")
        context["metatags"] += f"<script>{script}</script>"
        for name in (f"lessons/{page.removeprefix('notebooks/')}.js", "reveal.js", "lesson.js"):
            app.add_js_file(name, priority=400, defer="defer")
        for name in ("reveal.css", "figure.css", "lesson.css", "slides.css"):
            app.add_css_file(name, priority=900)


def setup(app):
    app.add_html_math_renderer("tex", (html_visit_math, None), (html_visit_displaymath, None))
    app.connect("html-page-context", bring_to_life)
    app.connect("autodoc-process-docstring", plain_bars)
