// The one canvas. Python draws every frame; this file shows them and reports what the reader does.
// Only one request is ever on its way, and the newest drag replaces those still waiting, so no
// backlog builds up. The next steps of a step-through are fetched ahead and turned here.

const AHEAD = [1, 2, 3, -1]; // steps to fetch, counted from the one shown
const PLAY_MS = 1100;
const PATIENCE_MS = 6000;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const PAGE = `
<div class="cb-picture" tabindex="0" role="group"><canvas role="img"></canvas></div>
<div class="cb-bar">
  <span class="cb-player">
    <button data-go="first" title="Back to the first step (Home)">Restart</button>
    <button data-go="back" title="One step back (←)">◂ Back</button>
    <button data-go="next" title="One step forward (→)">Next ▸</button>
    <button data-go="play" title="Play or pause (space)">Play</button>
    <input type="range" min="0" max="0" value="0" aria-label="Step">
  </span>
  <span class="cb-tools">
    <button data-do="reset" title="Put everything back as it opened">Reset</button>
    <button data-do="code" title="The line of code that opens the figure like this">Code</button>
    <select aria-label="Save the figure"><option value="">Save…</option>
      <option value="png">PNG</option><option value="svg">SVG</option><option value="pdf">PDF</option>
    </select>
  </span>
</div>
<div class="cb-error" role="alert" hidden></div>
<code class="cb-code" hidden></code>
<div class="cb-caption tex2jax_ignore mathjax_ignore" aria-live="polite"></div>`;

class View {
  frames = new Map(); // by step, all of this.version
  version = -1;
  count = 1;
  step = 0;
  told = 0; // the step that Python last heard of
  waiting = [];
  asked = null;
  decoding = Promise.resolve();

  constructor(model, el) {
    this.model = model;
    this.el = el;
    this.setup = model.get("setup");
    el.classList.add("cb-figure");
    el.innerHTML = PAGE;
    el.style.setProperty("--cb-width", this.setup.size[0]);
    this.picture = this.find(".cb-picture");
    this.canvas = this.find("canvas");
    this.canvas.style.aspectRatio = this.setup.size.join("/");
    this.canvas.setAttribute("aria-label", this.setup.alt);
    this.picture.classList.toggle("cb-clickable", this.setup.clickable);
    this.find(".cb-player").hidden = !this.setup.stepped;
    if (this.setup.stepped) this.find("select").add(new Option("Animation (GIF)", "gif"));
    this.listen();
    this.showPoster();
    this.ask("frame");
    // anywidget gives a busy browser two seconds to start a widget, and leaves it deaf after that.
    const restart = { do: "restart", with: {}, id: 0, ratio: 1, version: -1 };
    if (this.setup.patience)
      this.starting = setTimeout(() => this.version < 0 && model.send(restart), 1000 * this.setup.patience);
  }

  find(selector) {
    return this.el.querySelector(selector);
  }

  // Talking to Python

  ask(action, details = {}) {
    const last = this.waiting.at(-1);
    const again = last?.do === action && last.with.name === details.name && last.with.i === details.i;
    if (again && action === "drag") last.with = details;
    else if (again && action === "nudge") {
      last.with.right += details.right;
      last.with.up += details.up;
    } else this.waiting.push({ do: action, with: details });
    this.pump();
  }

  pump(idle = false) {
    if (this.asked) return;
    clearTimeout(this.timer);
    const request = this.waiting.shift() ?? this.nextFrame(idle);
    if (!request) {
      if (!idle) this.timer = setTimeout(() => this.pump(true), this.turning ? 30 : 250);
      return;
    }
    const zoom = (this.canvas.clientWidth || this.setup.size[0]) / this.setup.size[0];
    const ratio = Math.min(2.5, Math.max(1, Math.round(4 * zoom * devicePixelRatio) / 4));
    this.asked = Math.random();
    this.told = this.step;
    this.timer = setTimeout(() => this.complain(
      "Python is not answering. If it is not busy, run this cell again."), PATIENCE_MS);
    this.model.send({ ...request, id: this.asked, ratio, version: this.version, step: this.step });
  }

  nextFrame(idle) {
    if (this.version < 0 || this.failed) return null;
    const offsets = idle ? [0, ...AHEAD] : [0];
    const step = offsets.map((d) => this.step + d)
      .find((s) => s >= 0 && s < this.count && !this.frames.has(s));
    if (step !== undefined) return { do: "frame", with: { step } };
    return idle && this.told !== this.step ? { do: "tell", with: {} } : null;
  }

  receive = (message, buffers) => {
    if (message.frame) this.keep(message.frame, buffers[0]);
    if (message.error) {
      this.failed = true; // or a frame that cannot be drawn would be asked for without end
      this.complain(message.error);
    }
    if (message.code) Object.assign(this.find(".cb-code"), { textContent: message.code, hidden: false });
    if (message.file) this.download(message.file, buffers[0]);
    if (message.answers === this.asked) {
      this.asked = null;
      if (!this.failed) this.complain("");
      this.pump();
    }
  };

  keep(frame, jpeg) {
    if (frame.version !== this.version) {
      Object.assign(this, { version: frame.version, count: frame.count, step: frame.step });
      Object.assign(this, { told: frame.step, failed: false, turning: false });
      this.forget(() => true);
      this.complain("");
      this.find(".cb-code").hidden = true;
    }
    // A data URL would show a few milliseconds sooner, but cannot be freed: a long drag held 600 MB.
    frame.image = createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
    this.forget((step) => step === frame.step || Math.abs(step - this.step) > 6);
    this.frames.set(frame.step, frame);
    if (frame.step === this.step) this.show(frame);
    this.pump();
  }

  forget(unwanted) {
    for (const [step, frame] of this.frames) {
      if (!unwanted(step)) continue;
      this.frames.delete(step);
      this.decoding.then(async () => (await frame.image).close()); // a browser frees these late
    }
  }

  // Showing

  show(frame) {
    this.decoding = this.decoding.then(async () => { // a chain, so that frames keep their order
      this.paint(await frame.image);
      this.placeHandles(frame.handles);
      const caption = this.find(".cb-caption");
      caption.innerHTML = frame.caption; // Python has escaped all text
      Object.assign(this.find("input"), { max: frame.count - 1, value: this.step });
      Object.assign(this.el.dataset, { version: frame.version, step: frame.step });
      // To the newest row of a growing table. This lays the page out, so it comes last.
      caption.querySelector("div")?.scrollTo(0, 1e6);
    });
  }

  paint(image, height = image.height) {
    if (this.canvas.width !== image.width || this.canvas.height !== height)
      Object.assign(this.canvas, { width: image.width, height });
    this.canvas.getContext("2d", { alpha: false }).drawImage(image, 0, 0);
  }

  async showPoster() {
    const poster = this.model.get("poster");
    if (!poster) return;
    const image = await createImageBitmap(new Blob([poster]));
    const [width, height] = this.setup.size;
    if (this.version < 0) this.paint(image, Math.round((image.width * height) / width));
  }

  placeHandles(handles) {
    this.handles = handles;
    const buttons = [...this.picture.querySelectorAll("button")];
    buttons.slice(handles.length).forEach((button) => button.remove());
    handles.forEach((handle, n) => {
      const button = buttons[n] ?? this.picture.appendChild(document.createElement("button"));
      button.handle = handle;
      button.title = `${handle.label}: drag it, or use the arrow keys`;
      button.style.cssText = `left: ${100 * handle.x}%; top: ${100 * handle.y}%`;
    });
  }

  complain(words) {
    Object.assign(this.find(".cb-error"), { textContent: words, hidden: !words });
  }

  download(kind, content) {
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement("a"), { href, download: `${this.setup.name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  // The player

  go(step) {
    this.step = Math.max(0, Math.min(this.count - 1, step));
    Object.assign(this, { turning: true, failed: false });
    if (this.frames.has(this.step)) this.show(this.frames.get(this.step));
    this.pump();
  }

  press(button) {
    const wasPlaying = this.playing;
    this.pause();
    const goals = { first: 0, back: this.step - 1, next: this.step + 1, last: this.count - 1 };
    if (button in goals) this.go(goals[button]);
    else if (!wasPlaying) {
      this.go((this.step + 1) % this.count);
      this.find("[data-go=play]").textContent = "Pause";
      this.playing = setInterval(
        () => (this.step < this.count - 1 ? this.go(this.step + 1) : this.pause()), PLAY_MS);
    }
  }

  pause() {
    if (this.playing) this.find("[data-go=play]").textContent = "Play";
    this.playing = clearInterval(this.playing);
  }

  // Pointer and keyboard

  listen() {
    this.model.on("msg:custom", this.receive);
    this.find(".cb-bar").onclick = ({ target }) => {
      if (target.dataset.go) this.press(target.dataset.go);
      if (target.dataset.do) this.ask(target.dataset.do);
    };
    this.find("input").oninput = ({ target }) => (this.pause(), this.go(target.valueAsNumber));
    this.find("select").onchange = ({ target }) => {
      this.ask("save", { file: target.value });
      target.value = "";
    };
    this.picture.onpointerdown = (event) => event.button === 0 && this.grab(event);
    this.el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys
    this.el.onkeydown = (event) => this.key(event);
  }

  grab(down) {
    const box = this.picture.getBoundingClientRect();
    const place = (e) => ({ x: (e.clientX - box.left) / box.width, y: (e.clientY - box.top) / box.height });
    const start = place(down);
    const gap = (p, q = start) => Math.hypot((p.x - q.x) * box.width, (p.y - q.y) * box.height);
    // Where handles overlap, the nearest is meant, not the topmost.
    const held = down.target.handle && [...this.picture.querySelectorAll("button")]
      .reduce((a, b) => (gap(a.handle) < gap(b.handle) ? a : b));
    const { name, i } = held?.handle ?? {};
    let moved = false;
    down.preventDefault();
    (held || this.picture).focus({ preventScroll: true });
    this.picture.setPointerCapture(down.pointerId);
    this.picture.onpointermove = (event) => {
      moved ||= gap(place(event)) > 3;
      if (held && moved) this.ask("drag", { name, i, ...place(event) });
    };
    this.picture.onpointerup = () => !moved && this.setup.clickable && this.ask("click", start);
    this.picture.onlostpointercapture = () => (this.picture.onpointermove = this.picture.onpointerup = null);
  }

  key(event) {
    const { key, target } = event;
    const button = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" }[key]
      ?? (key === " " && target === this.picture && "play");
    if (target.handle && key in ARROWS) {
      const [right, up] = ARROWS[key].map((d) => d * (event.shiftKey ? 5 : 1));
      this.ask("nudge", { name: target.handle.name, i: target.handle.i, right, up });
    } else if (button && this.setup.stepped && target.tagName !== "SELECT") this.press(button);
    else return this.passOn(event);
    event.preventDefault();
    event.stopPropagation();
  }

  passOn(event) {
    // Keys that mean nothing here, such as Shift+Enter or ↓ for the next slide, go to the notebook.
    const ours = ["Tab", "Shift"].includes(event.key) || event.target.tagName === "SELECT"
      || ([" ", "Enter"].includes(event.key) && !event.shiftKey && !event.ctrlKey);
    const cell = this.el.closest(".jp-Cell");
    if (ours || !cell) return;
    event.stopPropagation();
    cell.focus({ preventScroll: true });
    if (!cell.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }

  close() {
    this.pause();
    this.forget(() => true);
    clearTimeout(this.timer);
    clearTimeout(this.starting);
    this.model.off("msg:custom", this.receive);
  }
}

export default {
  render({ model, el }) {
    const view = new View(model, el);
    return () => view.close();
  },
};
