// A cell that a reader can change: its editor, its outputs, and its record in `Answers`.
// `about` is what pages.py says of it.

const NO_VERDICT = "Your code ran, but nothing was checked. Keep the line that calls check, and do not indent it.";

class Cell {
  figures = [];

  constructor(lesson, about, nodes, record = {}) {
    Object.assign(this, { lesson, about, record, isAnswer: about.tags.includes("answer") });
    this.isCode = about.type === "code";
    this.node = this.isCode ? nodes.find((node) => node.matches(".cell")) : this.replaceProse(nodes);
    this.input = this.node.querySelector(".cell_input");
    this.output = this.node.querySelector(".cell_output") ?? this.node.appendChild(element("div", { className: "cell_output" }));
    this.output.ariaLive = this.isAnswer && this.isCode ? "polite" : null;
    this.node.dataset.id = about.id;
    this.expectRun();
    const stills = this.output.querySelectorAll(".cb-still");
    if (record.outputs) this.show(record.outputs);
    else this.figures = Object.entries(about.figures ?? {}).map(([key, first], i) => new PageFigure(this, key, stills[i], first));
    if (this.isAnswer || "text" in record) this.edit();
    else if (!about.needs) this.offerEditing();
  }

  get text() {
    return this.record.text ?? this.about.source;
  }

  // Whether Python has the reader's code for this cell, and not the book's.
  get isOwn() {
    return this.isRunning || "ran" in this.record;
  }

  // The editor

  replaceProse(nodes) {
    const node = element("div", { className: "cell cb-prose" }, element("div", { className: "cell_input" }));
    nodes[0].before(node);
    for (const old of nodes.splice(0, Infinity, node)) old.remove();
    return node;
  }

  offerEditing() {
    const start = (at) => {
      this.edit();
      this.area.focus();
      this.area.setSelectionRange(at, at);
    };
    this.input.append(button("Edit", () => start(this.text.length), { className: "cb-edit" }));
    const code = this.input.querySelector("pre");
    code.onclick = (click) => getSelection().isCollapsed && start(lettersBefore(click, code));
  }

  edit() {
    if (this.area) return;
    const label = this.isAnswer ? "Your answer" : "Code";
    const changed = (text) => this.keep({ ...this.record, text });
    this.area = editor(this.text, { isCode: this.isCode, label, changed, run: () => this.run() });
    this.runner = button(this.isAnswer ? "Check" : "Run", () => this.run(), { className: "cb-run", title: "Shift+Enter" });
    this.undoer = button("Start again", () => this.startAgain(), { hidden: this.text === this.about.source });
    this.remark = element("span", { className: "cb-note" });
    const bar = element("div", { className: "cb-cell-bar" }, this.isCode ? this.runner : "", this.undoer, this.remark);
    this.input.replaceChildren(this.area.parentNode, bar);
    this.markStale();
    if (this.isCode) return;
    this.area.onfocus = () => "text" in this.record || this.area.select(); // it is only an invitation to write
    this.area.addEventListener("input", () => this.preview());
    this.preview();
  }

  // A proof's formulas, typeset beneath it.
  preview() {
    this.output.textContent = this.text.includes("$") ? this.text : "";
    typeset(this.output);
  }

  startAgain() {
    if (!confirm("Put back this cell as the book has it? What you wrote in it will be lost.")) return;
    this.area.value = this.about.source;
    this.area.oninput();
    if (this.isCode) this.run();
  }

  keep(record) {
    this.record = record;
    if (record.text === this.about.source) delete record.text;
    const isKept = Answers.keep(LESSON.name, this.about.id, record);
    if (!this.area) return;
    this.undoer.hidden = !("text" in record);
    this.remark.textContent = isKept ? "" : "This browser will not keep your work. Download the notebook before you leave.";
    this.markStale();
  }

  // A verdict on an earlier answer must not pass for one on this.
  markStale() {
    this.output.classList.toggle("cb-stale", this.isAnswer && "ran" in this.record && this.record.ran !== this.text);
  }

  // Running

  expectRun() {
    this.isDone = false;
    this.hasRun = new Promise((resolve) => (this.finish = () => resolve((this.isDone = true))));
  }

  // As the page opens, or after Python was stopped: bring Python to where the page already is.
  async catchUp() {
    const { id, run } = this.about;
    const request = "ran" in this.record ? { cell: id, source: this.record.ran, replays: run?.replays } : !this.wasStopped && run;
    const reply = request ? await this.lesson.python.ask(request, this) : { answer: [] };
    if (!reply) return;
    if (!("ran" in this.record)) this.confirmFigures(reply.answer);
    else if (!this.isAnswer || this.figures.length) this.settle(this.record.ran, reply.answer); // it may be random
    this.finish();
  }

  confirmFigures(outputs) {
    if (this.figures.every(({ key }) => outputs.some((output) => output.key === key))) return;
    const why = outputs.find((output) => output.evalue)?.evalue ?? "it was stopped";
    for (const figure of this.figures.splice(0)) figure.giveUp(notebookNote(`This is a still picture: ${why}.`));
  }

  async run() {
    if (this.runner.ariaBusy) return;
    const { python } = this.lesson;
    this.runner.ariaBusy = true;
    await Promise.race([this.hasRun, this.lesson.interrupted]);
    const source = this.text;
    this.isRunning = true;
    this.rerun = Promise.withResolvers();
    const reply = this.isDone && (await python.ask({ cell: this.about.id, source }, this));
    this.isRunning = false;
    this.runner.ariaBusy = null;
    if (reply) this.settle(source, reply.answer);
    else if (python.state === "failed") this.remark.replaceChildren(notebookNote("This needs Python, which could not start."));
    this.rerun.resolve();
  }

  settle(ran, outputs) {
    const verdicts = outputs.map((output) => output.data?.["text/plain"] ?? "");
    this.keep({ ...this.record, ran, outputs, right: verdicts.filter((words) => words.startsWith("✓")).length });
    this.show(outputs);
    Answers.showProgress();
  }

  // Its code is not run again until the reader asks.
  stop(why) {
    const { ran, right, ...record } = this.record;
    const outputs = [{ output_type: "error", ename: "KeyboardInterrupt", evalue: why, traceback: [why] }];
    this.wasStopped = true;
    if (this.area) this.keep({ ...record, outputs });
    this.show(outputs);
    Answers.showProgress();
  }

  // Outputs

  show(outputs) {
    for (const figure of this.figures.splice(0)) figure.close();
    this.output.replaceChildren(...outputs.flatMap((output) => this.rendered(output)));
    if (this.lacksVerdict(outputs)) this.output.append(element("p", { className: "cb-note" }, NO_VERDICT));
    typeset(this.output);
  }

  // Check must never seem to do nothing.
  lacksVerdict(outputs) {
    const isVerdict = ({ data, traceback }) => traceback || /^[✓✗○]/.test(data?.["text/plain"]);
    return BOOK.exercises[LESSON.name][this.about.id] > 0 && !outputs.some(isVerdict);
  }

  rendered({ output_type, key, data, text, traceback, needs }) {
    if (output_type === "figure") {
      this.figures.push(new PageFigure(this, key));
      return this.figures.at(-1).node;
    }
    if (data?.["text/html"]) return element("div", { className: "output text_html", innerHTML: data["text/html"] });
    const words = text ?? traceback?.join("\n") ?? data["text/plain"];
    const plain = element("pre", { className: traceback ? "cb-printed cb-failure" : "cb-printed" }, words);
    return needs ? [plain, notebookNote(`This needs ${needs}, which this page lacks.`)] : plain;
  }
}
