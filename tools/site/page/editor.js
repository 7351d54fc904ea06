// A plain text area, which every tablet's keyboard and screen reader knows, with Python's indentation.
// Its letters are clear, and a copy of the text lies behind them, which gives it its colours and its height.

const INDENT = "    ";

// Returns the text area; its parent is the whole editor.
function editor(text, { isCode, label, changed, run }) {
  const area = element("textarea", { value: text, ariaLabel: label, spellcheck: !isCode, rows: 1 });
  const copy = element("div", { className: "highlight mathjax_ignore", ariaHidden: true });
  const show = () => copy.replaceChildren(...(isCode ? coloured(area.value) : [area.value]), "\n");
  element("div", { className: "cb-editor" }, copy, area).dataset.preventSwipe = "";
  area.oninput = () => (show(), changed(area.value));
  show();
  if (!isCode) return area;
  for (const name of ["autocapitalize", "autocorrect", "autocomplete"]) area.setAttribute(name, "off");
  let leaving = false; // after Escape, Tab leaves the editor
  area.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const edit = key === "Enter" && (shiftKey || ctrlKey || metaKey) ? run
      : key === "Enter" ? () => newLine(area)
      : key === "Tab" && !leaving ? () => indent(area, shiftKey)
      : key === "Backspace" && isAfterIndent(area) ? () => deleteIndent(area)
      : null;
    if (key !== "Shift") leaving = key === "Escape";
    if (!edit || event.isComposing) return;
    event.preventDefault();
    edit();
  };
  // A tap on a blank selects it, ready to be typed over.
  area.onclick = () => {
    const at = area.value.indexOf("...", area.selectionStart - 3);
    if (at >= 0 && at <= area.selectionStart && area.selectionStart === area.selectionEnd) area.setSelectionRange(at, at + 3);
  };
  return area;
}

// This way of typing can be undone.
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);
const lineStart = (area) => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

function newLine(area) {
  const line = area.value.slice(lineStart(area), area.selectionStart);
  type(`\n${line.match(/^ */)[0]}${/:\s*$/.test(line) ? INDENT : ""}`);
}

// A tablet's keyboard has no Tab, so Backspace takes away a whole level.
function isAfterIndent(area) {
  return area.selectionStart === area.selectionEnd && /^( {4})+$/.test(area.value.slice(lineStart(area), area.selectionStart));
}

function deleteIndent(area) {
  area.selectionStart -= INDENT.length;
  type("");
}

// Move the selected lines in or out.
function indent(area, outwards) {
  const { selectionStart, selectionEnd } = area;
  if (selectionStart === selectionEnd && !outwards) return type(INDENT);
  const start = lineStart(area);
  const end = `${area.value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const before = area.value.slice(start, end);
  const after = outwards ? before.replace(/^ {1,4}/gm, "") : before.replace(/^/gm, INDENT);
  if (after === before) return;
  area.setSelectionRange(start, end);
  type(after);
  const cursor = Math.max(start, selectionEnd + after.length - before.length);
  area.setSelectionRange(selectionStart === selectionEnd ? cursor : start, cursor);
}

// How many letters of some code stand before the place of a click.
function lettersBefore({ clientX, clientY }, code) {
  const caret = document.caretPositionFromPoint?.(clientX, clientY);
  const range = new Range();
  range.selectNodeContents(code);
  if (caret && code.contains(caret.offsetNode)) range.setEnd(caret.offsetNode, caret.offset);
  return range.toString().length;
}
