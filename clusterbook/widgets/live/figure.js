// A live figure: it shows the frames of a Session (session.py), and reports what the reader does.
// Only one request is ever on its way, and the newest drag replaces those still waiting, so no
// backlog builds up. The next steps of a step-through are fetched ahead and turned here.
// Its host gives it `send(request)`, the `formats` that it can save, and words for when it is `slow`.

const AHEAD = [1, 2, 3, -1]; // steps to fetch, counted from the one shown
const PLAY_MS = 1100;
const PATIENCE_MS = 3000;
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

const PAGE = `
<div class="cb-picture" tabindex="0" role="group"><img alt="" draggable="false"><canvas role="img"></canvas>
  <span class="cb-cursor" tabindex="0" role="button" hidden><i>Arrow keys aim, Enter clicks</i></span></div>
<div class="cb-bar">
  <span class="cb-player" hidden>
    <button data-go="first" title="Back to the first step (Home)">Restart</button>
    <button data-go="back" title="One step back (←)">◂ Back</button>
    <button data-go="next" title="One step forward (→)">Next ▸</button>
    <button data-go="play" title="Play or pause (space)">Play</button>
    <input type="range" min="0" max="0" value="0" aria-label="Step">
  </span>
  <span class="cb-tools">
    <button data-do="reset" title="Put everything back as it opened">Reset</button>
    <button data-do="code" title="The line of code that opens the figure like this">Code</button>
    <select aria-label="Save the figure"></select>
  </span>
</div>
<div class="cb-progress" role="timer"></div>
<div class="cb-error" role="alert" hidden></div>
<div class="cb-code-line" hidden><code class="cb-code"></code><button>Copy</button></div>
<div class="cb-caption tex2jax_ignore mathjax_ignore" aria-live="polite"></div>`;

class LiveFigure {
  frames = new Map(); // by step, all of this.version
  version = -2; // before any frame; −1 for one that stands in until Python answers
  count = 1;
  step = 0;
  told = 0; // the step that Python last heard of
  waiting = [];
  asked = null;
  showing = Promise.resolve();

  constructor(el, host) {
    Object.assign(this, { el, host });
    el.classList.add("cb-figure");
    el.innerHTML = PAGE;
    el.turn = (by) => this.turn(by); // for slides
    this.picture = this.find(".cb-picture");
    this.painter = new Painter(this.find("canvas"));
    this.pointing = new Pointing(this.picture, this);
    this.listen();
    this.ask("open");
  }

  find(selector) {
    return this.el.querySelector(selector);
  }

  // Talking to Python

  ask(action, details = {}) {
    const last = this.waiting.at(-1);
    const again = last?.do === action && last.with.name === details.name && last.with.i === details.i;
    if (again && ["drag", "set", "tell"].includes(action)) last.with = details;
    else if (again && action === "nudge") {
      last.with.right += details.right;
      last.with.up += details.up;
    } else this.waiting.push({ do: action, with: details });
    this.pump();
  }

  pump(idle = false) {
    if (this.asked || this.stopped) return;
    clearTimeout(this.timer);
    const request = this.waiting.shift() ?? this.nextFrame(idle);
    if (!request) {
      if (!idle) this.timer = setTimeout(() => this.pump(true), this.turning ? 30 : 250);
      return;
    }
    this.asked = { ...request, id: Math.random(), version: this.version, step: this.step };
    this.told = this.step;
    this.timer = setTimeout(() => this.complain(this.host.slow), PATIENCE_MS);
    this.host.send(this.asked);
  }

  nextFrame(idle) {
    if (this.version < 0 || this.failed) return null;
    const step = (idle ? [0, ...AHEAD] : [0]).map((d) => this.step + d)
      .find((s) => s >= 0 && s < this.count && !this.frames.has(s));
    if (step !== undefined) return { do: "frame", with: { step } };
    return idle && this.told !== this.step ? { do: "tell", with: {} } : null;
  }

  receive(message, content) {
    if (message.stage) this.stage = loaded(message.stage);
    if (message.frame && this.stage)
      this.keep({ ...message.frame, stage: this.stage, marks: unpack(message.frame.marks, content) });
    if (message.error) {
      this.failed = true; // or a frame that cannot be drawn would be asked for without end
      this.complain(message.error);
      if (this.painter.frame) this.pointing.show(this.painter.frame); // a refused ring goes back
    }
    if ("progress" in message) this.find(".cb-progress").textContent = message.progress;
    if (message.code) this.showing.then(() => this.showCode(message.code));
    if (message.file) this.download(message.file, content);
    if (message.answers === this.asked?.id) this.asked = null;
    if (!this.failed && !this.stopped) this.complain("");
    this.pump();
  }

  keep(frame) {
    if (frame.version !== this.version) {
      const step = this.version === -1 && this.turning ? this.step : frame.step; // an early press counts
      Object.assign(this, { version: frame.version, count: frame.count, step });
      Object.assign(this, { told: frame.step, failed: false, turning: false });
      this.frames.clear();
    }
    for (const step of this.frames.keys()) if (Math.abs(step - this.step) > 6) this.frames.delete(step);
    this.frames.set(frame.step, frame);
    if (frame.step === this.step) this.show(frame);
  }

  // Showing

  show(frame) {
    this.showing = this.showing.then(async () => { // a chain, so that frames keep their order
      const before = this.painter.frame;
      if (frame.stage !== before?.stage) await this.showStage(frame.stage);
      this.painter.show(frame, frame.version === before?.version);
      this.pointing.show(frame);
      this.showPlayer(frame);
      this.find(".cb-code-line").hidden = true;
      this.find(".cb-caption").innerHTML = frame.caption; // Python has escaped all text
      if (frame.version >= 0) this.el.dataset.version = frame.version;
    });
  }

  async showStage(stage) {
    await stage.ready;
    this.find("img").replaceWith(stage.image);
    this.el.parentElement?.style.setProperty("--cb-width", stage.size[0]);
    this.picture.style.aspectRatio = stage.size.join("/");
    this.find("canvas").setAttribute("aria-label", stage.alt);
    this.find(".cb-player").hidden = !stage.stepped;
    const formats = this.host.formats.filter((kind) => stage.stepped || kind !== "gif");
    this.find("select").hidden = !formats.length;
    this.find("select").replaceChildren(
      new Option("Save…", ""), ...formats.map((kind) => new Option(kind.toUpperCase(), kind)));
  }

  showPlayer({ step, count }) {
    Object.assign(this.el.dataset, { step, count });
    Object.assign(this.find("input"), { max: count - 1, value: this.step });
    for (const [name, off] of [["back", step === 0], ["next", step === count - 1]]) {
      const button = this.find(`[data-go=${name}]`);
      if (off && document.activeElement === button) this.picture.focus({ preventScroll: true });
      button.disabled = off;
    }
  }

  showCode(code) {
    const copy = this.find(".cb-code-line button");
    this.find(".cb-code").textContent = code;
    this.find(".cb-code-line").hidden = false;
    copy.textContent = "Copy";
    copy.focus({ preventScroll: true });
    copy.onclick = async () => {
      getSelection().selectAllChildren(this.find(".cb-code"));
      copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C"; // works without https
    };
  }

  complain(words) {
    Object.assign(this.find(".cb-error"), { textContent: words, hidden: !words });
  }

  // Python has gone for good: say so, and let nothing seem to work.
  stop(words) {
    this.stopped = this.picture.inert = this.find(".cb-bar").inert = true;
    delete this.el.dataset.version;
    this.pause();
    clearTimeout(this.timer);
    this.complain(words);
  }

  download(kind, content) {
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement("a"), { href, download: `${this.stage.name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  // The player

  go(step) {
    const before = this.step;
    this.step = clamp(step, 0, this.count - 1);
    Object.assign(this, { turning: true, failed: false });
    if (this.frames.has(this.step)) this.show(this.frames.get(this.step));
    if (this.step < before) this.ask("tell"); // at once: going back may start a quiz afresh
    else this.pump();
  }

  turn(by) {
    const possible = !this.stopped && this.step + by >= 0 && this.step + by < this.count;
    if (possible) this.press(by > 0 ? "next" : "back");
    return possible;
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

  // Buttons and keys

  listen() {
    this.find(".cb-bar").onclick = ({ target }) => {
      if (target.tagName !== "BUTTON") return;
      // Safari does not focus a clicked button, and the arrow keys would go elsewhere.
      if (!this.el.contains(document.activeElement)) this.picture.focus({ preventScroll: true });
      if (target.dataset.go) return this.press(target.dataset.go);
      this.pause();
      this.ask(target.dataset.do);
    };
    this.find("input").oninput = ({ target }) => (this.pause(), this.go(target.valueAsNumber));
    this.find("select").onchange = ({ target }) => {
      this.ask("save", { file: target.value });
      target.value = "";
    };
    this.el.onkeydown = (event) => {
      const { key, target } = event;
      const button = KEYS[key] ?? (key === " " && target === this.picture && "play");
      if (!this.pointing.key(event)) {
        if (!button || !this.stage?.stepped || target.tagName === "SELECT") return this.host.passOn?.(event);
        this.press(button);
      }
      event.preventDefault();
      event.stopPropagation();
    };
  }

  close() {
    this.stop("");
    this.painter.close();
  }
}

// A stage with its picture on the way. It comes as SVG text, or as the address of a file.
function loaded(stage) {
  const src = stage.picture.startsWith("<") ? `data:image/svg+xml,${encodeURIComponent(stage.picture)}` : stage.picture;
  const image = Object.assign(new Image(), { alt: "", draggable: false, src });
  const ready = new Promise((done) => (image.onload = image.onerror = done));
  return { ...stage, image, ready, sprites: {} };
}
