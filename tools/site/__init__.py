"""The web book: `python -m tools.site` builds build/site from the notebooks and docs/."""
