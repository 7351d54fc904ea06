// Python in the colours of the book's other code: Prism finds the tokens, and they get Pygments' classes.

const CLASSES = {
  comment: "c1", string: "s2", "triple-quoted-string": "s2", "string-interpolation": "s2", number: "mi", keyword: "k",
  boolean: "kc", builtin: "nb", function: "nf", "class-name": "nc", decorator: "nd", operator: "o", blank: "cb-gap",
};
Prism.languages.insertBefore("python", "number", { blank: /\.\.\./ });

function coloured(source) {
  const made = (token) =>
    token.type ? element("span", { className: CLASSES[token.type] ?? "" }, ...[token.content].flat().map(made)) : token;
  return Prism.tokenize(source, Prism.languages.python).map(made);
}
