// Brings a lesson's page to life: finds its cells, and runs them from the top, behind the reader's back.

const QUIET_MS = 400; // after a move, before a cell may keep Python busy again

// The page's elements, grouped by the notebook's cells. A mark stands before all but the first.
function groups() {
  const blocks = (parent) => [...parent.children].flatMap((child) => (child.matches("section") ? blocks(child) : child));
  const found = [[]];
  for (const block of blocks(document.querySelector("article"))) {
    if (block.dataset.cell) found.push([]);
    else if (!block.matches(".cb-lesson-bar")) found.at(-1).push(block);
  }
  return LESSON.cells.map((about, i) => ({ about, nodes: found[i] }));
}

class Lesson {
  touched = -Infinity;
  round = 0; // of catching up; a restart begins another

  constructor() {
    const [parts, records] = [groups(), Answers.of(LESSON.name)];
    this.python = PYTHON; // the page's head has started it
    this.python.onrestart = (job, why) => this.restarted(job, why);
    this.python.failure.promise.then((why) => this.failed(why));
    document.body.append(this.python.status);
    for (const part of parts.filter(({ about }) => "source" in about))
      part.cell = new Cell(this, part.about, part.nodes, records[part.about.id]);
    this.cells = parts.flatMap(({ cell }) => cell ?? []);
    this.catchUp();

    this.bar = document.querySelector(".cb-lesson-bar");
    this.bar.prepend(button("Present", () => Slides.open(parts), { title: "Show this lesson as slides" }));
    document.addEventListener("click", (event) => {
      if (!event.target.matches("a[download][href$='.ipynb']") || location.protocol === "file:") return;
      event.preventDefault();
      downloadNotebook(this.cells).catch((error) => alert(`The notebook could not be fetched: ${error.message}`));
    });
    const follow = () => location.hash.startsWith("#/") && Slides.open(parts);
    addEventListener("hashchange", follow);
    follow();
  }

  async catchUp() {
    const round = ++this.round;
    this.interrupted = new Promise((resolve) => (this.interrupt = resolve));
    for (const cell of this.cells) {
      while (performance.now() - this.touched < QUIET_MS) await new Promise((wake) => setTimeout(wake, QUIET_MS));
      if (round === this.round) await cell.catchUp();
    }
    if (round === this.round) document.documentElement.dataset.caughtUp = "";
  }

  restarted({ request, cell }, why) {
    delete document.documentElement.dataset.caughtUp;
    this.interrupt();
    if (cell.isOwn || !request.figure) cell.stop(why);
    for (const each of this.cells) {
      each.expectRun();
      for (const figure of each.figures) figure.open();
    }
    this.catchUp();
  }

  failed(why) {
    this.round++;
    this.interrupt();
    const words = `Python could not start: ${why}. So the figures are still pictures, and answers cannot be checked here.`;
    this.bar.querySelector("[role=status]").replaceChildren(words);
    for (const { figures } of this.cells)
      for (const figure of figures.splice(0)) figure.giveUp(notebookNote("This is a still picture, since Python could not start."));
  }
}

// Figures and formulas change the page's height as they come. Until the reader stirs, stay at the address's anchor.
function holdAnchor() {
  const target = () => document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!target() || performance.getEntriesByType("navigation")[0].type !== "navigate") return;
  const watcher = new ResizeObserver(() => target()?.scrollIntoView({ behavior: "instant" }));
  watcher.observe(document.querySelector("article"));
  for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, () => watcher.disconnect(), { capture: true, once: true });
}

new Lesson();
holdAnchor();
