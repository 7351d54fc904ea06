// The lesson's own formulas were typeset when the site was built. MathJax is large, so it is
// fetched only for a formula that the reader writes, or that their code shows.

let mathJax;

function loadMathJax() {
  const home = `${BOOK.root}_static/mathjax`;
  window.MathJax = {
    loader: {
      load: ["input/tex", "output/svg", "a11y/assistive-mml"],
      paths: { fonts: home, "mathjax-tex": `${home}/font` }, // or it would ask another host for them
    },
    tex: { inlineMath: { "[+]": [["$", "$"]] } },
    output: { font: "mathjax-tex" },
    startup: { typeset: false },
  };
  return new Promise((onload) => document.head.append(element("script", { src: `${home}/startup.js`, onload })))
    .then(() => MathJax.startup.promise);
}

async function typeset(node) {
  if (!/\$|\\[([]/.test(node.textContent)) return;
  await (mathJax ??= loadMathJax());
  MathJax.typesetClear(); // it would remember every formula of every key press
  await MathJax.typesetPromise([node]);
}
