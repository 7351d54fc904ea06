// The rings on a picture, and what a mouse, a finger or the keys do to them and to the picture.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const clamp = (x, low, high) => Math.max(low, Math.min(high, x));

class Pointing {
  rings = [];

  constructor(picture, figure) {
    Object.assign(this, { picture, figure, cursor: picture.querySelector(".cb-cursor") });
    picture.onpointerdown = (event) => event.button === 0 && this.grab(event);
    picture.ondblclick = () => this.remove(document.activeElement.handle);
  }

  show({ handles, stage }) {
    this.stage = stage;
    this.cursor.hidden = !stage.clickable;
    this.picture.classList.toggle("cb-clickable", stage.clickable);
    this.put(this.cursor, (this.aim ??= { x: 0.4 * stage.size[0], y: 0.5 * stage.size[1] }));
    const gone = this.rings.splice(handles.length);
    if (gone.includes(document.activeElement)) (this.rings.at(-1) ?? this.picture).focus();
    gone.forEach((ring) => ring.remove());
    handles.forEach((handle, n) => {
      const ring = (this.rings[n] ??= this.picture.appendChild(document.createElement("button")));
      const more = handle.removable ? "; Delete or a double click removes it" : "";
      Object.assign(ring, { handle, title: `${handle.label}: drag it, or use the arrow keys${more}` });
      if (ring !== this.held) this.put(ring, handle);
    });
  }

  put(element, { x, y }) {
    const [width, height] = this.stage.size;
    Object.assign(element.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  }

  remove(handle) {
    if (handle?.removable) this.figure.ask("remove", { name: handle.name, i: handle.i });
  }

  grab(down) {
    const box = this.picture.getBoundingClientRect();
    const zoom = box.width / this.stage.size[0];
    const place = (e) => ({ x: (e.clientX - box.left) / zoom, y: (e.clientY - box.top) / zoom });
    const start = place(down);
    const gap = (p) => Math.hypot(p.x - start.x, p.y - start.y);
    // Where rings overlap, the nearest is meant, not the topmost.
    const ring = down.target.handle && this.rings.reduce((a, b) => (gap(a.handle) < gap(b.handle) ? a : b));
    const handle = ring?.handle;
    let moved = false;
    down.preventDefault();
    (ring || this.picture).focus({ preventScroll: true });
    this.picture.setPointerCapture(down.pointerId);
    this.picture.onpointermove = (event) => {
      const now = place(event);
      moved ||= gap(now) * zoom > (event.pointerType === "touch" ? 8 : 3);
      if (!ring || !moved) return;
      const [left, bottom, right, top] = handle.frame;
      const x = handle.axes === "y" ? ring.handle.x : clamp(now.x, left, right);
      const y = handle.axes === "x" ? ring.handle.y : clamp(now.y, top, bottom);
      this.put((this.held = ring), { x, y }); // at once: the picture follows when Python answers
      this.figure.ask("drag", { name: handle.name, i: handle.i, ...now });
    };
    // A click on a ring only selects it.
    this.picture.onpointerup = () => !moved && !ring && this.stage.clickable && this.figure.ask("click", start);
    this.picture.onlostpointercapture = () => {
      this.held = this.picture.onpointermove = this.picture.onpointerup = null;
      // Until Python has answered, the ring stays where it was dropped.
      if (ring && (this.figure.waiting.at(-1) ?? this.figure.asked)?.do !== "drag") this.put(ring, ring.handle);
    };
  }

  // Whether the key meant something to a ring, or to the crosshair that clicks for the keyboard.
  key({ key, target, shiftKey, ctrlKey }) {
    const [right, up] = (ARROWS[key] ?? []).map((d) => d * (shiftKey ? 5 : 1));
    const { handle } = target;
    if (handle && key in ARROWS) this.figure.ask("nudge", { name: handle.name, i: handle.i, right, up });
    else if (handle && ["Delete", "Backspace"].includes(key)) this.remove(handle);
    else if (target !== this.cursor) return false;
    else if (key in ARROWS) {
      const [width, height] = this.stage.size;
      this.aim = { x: clamp(this.aim.x + 8 * right, 0, width), y: clamp(this.aim.y - 8 * up, 0, height) };
      this.put(this.cursor, this.aim);
    } else if ([" ", "Enter"].includes(key) && !shiftKey && !ctrlKey) this.figure.ask("click", this.aim);
    else return false;
    return true;
  }
}
