// node typeset.mjs MATHJAX FONT PAGE…: typeset the formulas of built pages, so that no reader waits for that.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [mathjax, font, ...pages] = process.argv.slice(2);
const { default: MathJax } = await import(pathToFileURL(`${mathjax}/node-main.mjs`));
await MathJax.init({
  loader: { load: ["input/tex", "output/svg", "a11y/assistive-mml"], paths: { "mathjax-tex": font } },
  tex: {
    inlineMath: { "[+]": [["$", "$"]] }, // as in Jupyter, inside raw HTML too
    packages: { "[-]": ["noundefined"] },
    formatError(jax, { message }) {
      throw new Error(`${message}, in ${jax.latex}`);
    },
  },
  output: { font: "mathjax-tex", linebreaks: { inline: false } },
  svg: { fontCache: "global" },
  startup: { typeset: false },
});

// Inside its formula's span, a full stop cannot be left alone on the next line.
const PUNCTUATED = /(<span class="math [^>]*>[^<]*)<\/span>([.,;:?)]+)/g;
const UNUSED = / data-latex(-item)?="[^"]*"/g; // each part of a formula would repeat its source

const { adaptor, getDocument, output } = MathJax.startup;
for (const page of pages) {
  output.clearFontCache();
  output.svgStyles = null; // or only the first page would get a style sheet
  const html = getDocument(readFileSync(page, "utf8").replace(PUNCTUATED, "$1$2</span>"));
  await html.renderPromise();
  const text = adaptor.outerHTML(adaptor.root(html.document)).replace(UNUSED, "");
  if ([...html.math].length) writeFileSync(page, `<!doctype html>\n${text}`);
}
