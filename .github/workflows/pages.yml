# Publishes the web book. Untested: it passes actionlint, but has not been run on GitHub.
# First choose "GitHub Actions" as the source under Settings ▸ Pages, then start it under Actions.
name: Web book
on:
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: pip install uv && uv run --group site python -m tools.site --build-only
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
