// A live figure's host in a page. It opens with a frame made when the site was built, so it can be
// touched at once; what the reader does then waits for Python.

const UNPROMPTED = ["open", "frame", "tell"];

class PageFigure {
  // `still` is the saved picture, and `first` the frame, if the cell is as the book has it.
  constructor(cell, key, still, first) {
    Object.assign(this, { cell, key, still, first, lesson: cell.lesson });
    this.node = element("div", { className: "cb-explorer" });
    this.node.dataset.preventSwipe = "";
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && this.enlarge(false));
    this.node.onfullscreenchange = () => document.fullscreenElement === this.node || this.enlarge(false);
    for (const use of ["pointerup", "keyup"]) this.node.addEventListener(use, () => this.node.classList.add("cb-used"));
    still?.replaceWith(this.node);
    this.open();
  }

  open() {
    this.live?.close();
    const { python } = this.lesson;
    const place = element("div");
    this.node.classList.remove("cb-used");
    const controls = new Controls((...request) => live.ask(...request));
    this.node.replaceChildren(controls.node, place);
    const live = (this.live = new LiveFigure(place, {
      send: (request) => queueMicrotask(() => this.send(live, controls, request)),
      formats: ["png"],
      get slow() {
        return python.state === "ready" && live.version >= 0 ? "Python is busy." : "";
      },
    }));
    this.enlarger = button("Full screen", () => this.enlarge(!this.node.matches(".cb-large")));
    live.find(".cb-tools").append(this.enlarger);
    this.enlarger.addEventListener("click", (event) => event.stopPropagation()); // it is not Python's
    if (!this.first) return;
    const [message, content] = this.first;
    controls.show(message.controls);
    this.node.style.setProperty("--cb-width", message.stage.size[0]);
    live.picture.style.aspectRatio = message.stage.size.join("/"); // its room, before its stage has come
    live.receive(message, Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)));
  }

  async send(live, controls, request) {
    if (request.do === "save") {
      const png = await (await fetch(this.picture())).arrayBuffer();
      return live.receive({ file: "png", answers: request.id }, png);
    }
    await this.cell.hasRun;
    await this.cell.rerun?.promise; // or the request would reach the figure that replaces this one
    if (live.stopped) return;
    if (!UNPROMPTED.includes(request.do)) this.lesson.touched = performance.now();
    const reply = await this.lesson.python.ask({ figure: this.key, request }, this.cell);
    if (!reply || live.stopped) return;
    if (!live.waiting.length) controls.show(reply.answer.at(-1).controls); // or a slider would jump back
    reply.answer.forEach((message, i) => live.receive(message, reply.contents[i]));
  }

  // The picture as it stands, as the address of a PNG.
  picture() {
    const [stage, marks] = [this.live.find("img"), this.live.find("canvas")];
    const pen = element("canvas", { width: marks.width, height: marks.height }).getContext("2d");
    for (const layer of [stage, marks]) pen.drawImage(layer, 0, 0, marks.width, marks.height);
    return pen.canvas.toDataURL();
  }

  // An iPhone has no full screen for elements, so the style alone must fill the window.
  async enlarge(large) {
    this.node.style.setProperty("--cb-height", this.live.stage?.size[1] ?? "");
    this.node.classList.toggle("cb-large", large);
    this.enlarger.textContent = large ? "Close" : "Full screen";
    if (!large) return document.fullscreenElement === this.node && document.exitFullscreen();
    try {
      await this.node.requestFullscreen();
      await screen.orientation.lock("landscape");
    } catch {} // few browsers allow both
  }

  // Go back to the saved picture.
  giveUp(...notes) {
    this.close();
    this.node.replaceWith(...[this.still, ...notes].filter(Boolean));
  }

  close() {
    this.enlarge(false);
    this.live.close();
  }
}
