// Paints marks on a canvas, as figures/painting.py paints them with matplotlib.
// Places are pixels of the picture at its design size; sizes in a style are points.

const POINT = 96 / 72;
const GLIDE_MS = 500;

function trace(pen, at, close) {
  pen.beginPath();
  for (let i = 0, drawing = false; i < at.length; i += 2) {
    const gap = Number.isNaN(at[i] + at[i + 1]);
    if (!gap) drawing ? pen.lineTo(at[i], at[i + 1]) : pen.moveTo(at[i], at[i + 1]);
    else if (close) pen.closePath(); // slow on thousands of tiles, and only an outline needs it
    drawing = !gap;
  }
}

function stroke(pen, color, width, ...shape) {
  if (!color || !width) return;
  Object.assign(pen, { strokeStyle: color, lineWidth: width * POINT });
  pen.stroke(...shape);
}

function fill(pen, color, ...shape) {
  if (!color) return;
  pen.fillStyle = color;
  pen.fill(...shape);
}

function stamp(pen, mark, outline, x, y) {
  const shape = new Path2D();
  shape.addPath(new Path2D(outline), { a: mark.size * POINT, d: -mark.size * POINT, e: x, f: y });
  pen.lineJoin = mark.marker === "*" ? "bevel" : "miter";
  stroke(pen, "white", mark.halo, shape);
  fill(pen, mark.fill, shape);
  stroke(pen, mark.stroke, mark.width, shape);
}

// One dot as a small picture, at so many screen pixels to a pixel.
function sprite(mark, outline, scale) {
  const half = Math.ceil((0.75 * mark.size + mark.width + mark.halo) * POINT * scale);
  const pen = new OffscreenCanvas(2 * half, 2 * half).getContext("2d");
  pen.setTransform(scale, 0, 0, scale, half, half);
  stamp(pen, mark, outline, 0, 0);
  return pen.canvas.transferToImageBitmap();
}

const KINDS = {
  line(pen, mark, at) {
    Object.assign(pen, { lineCap: mark.cap === "projecting" ? "square" : mark.cap, lineJoin: "round" });
    pen.setLineDash(mark.dashes.map((length) => length * mark.width * POINT));
    trace(pen, at);
    stroke(pen, mark.stroke, mark.width);
  },

  area(pen, mark, at) {
    trace(pen, at, mark.stroke && mark.width);
    fill(pen, mark.fill);
    stroke(pen, mark.stroke, mark.width);
  },

  arrow(pen, mark, [x0, y0, x1, y1]) {
    pen.translate(x1, y1);
    pen.rotate(Math.atan2(y1 - y0, x1 - x0));
    trace(pen, [-Math.hypot(x1 - x0, y1 - y0), 0, -4, 0, NaN, NaN, -17, 5.3, -4, 0, -17, -5.3, NaN, NaN], true);
    pen.lineJoin = "round";
    fill(pen, mark.stroke);
    stroke(pen, mark.stroke, mark.width);
  },

  dots(pen, mark, at, { markers, sprites }) {
    const outline = markers[mark.marker] ?? markers.o;
    if (mark.count < 20) {
      for (let i = 0; i < at.length; i += 2) stamp(pen, mark, outline, at[i], at[i + 1]);
      return;
    }
    // Many dots are copies of one small picture, which is several times quicker.
    const scale = pen.getTransform().a;
    const look = [mark.marker, mark.size, mark.fill, mark.stroke, mark.width, mark.halo, scale].join();
    const image = (sprites[look] ??= sprite(mark, outline, scale));
    const half = image.width / 2;
    pen.resetTransform();
    for (let i = 0; i < at.length; i += 2)
      pen.drawImage(image, Math.round(at[i] * scale) - half, Math.round(at[i + 1] * scale) - half);
  },

  text(pen, mark, [x, y]) {
    const place = [x + mark.offset[0] * POINT, y - mark.offset[1] * POINT];
    pen.font = `${mark.size * POINT}px "DejaVu Sans", Verdana, sans-serif`;
    Object.assign(pen, { textAlign: "center", lineJoin: "round", fillStyle: mark.fill });
    Object.assign(pen, { strokeStyle: "white", lineWidth: mark.halo * POINT });
    pen.strokeText(mark.text, ...place);
    pen.fillText(mark.text, ...place);
  },
};

// Gives each mark of a frame its places, and puts the lowest mark first.
function unpack(marks, content) {
  const numbers = new Float32Array(
    content?.buffer.slice(content.byteOffset, content.byteOffset + content.byteLength) ?? 0);
  let end = 0;
  return marks.map((mark) => ({ ...mark, at: numbers.subarray(end, (end += 2 * mark.count)) }))
    .sort((a, b) => a.z - b.z);
}

class Painter {
  places = new Map(); // where each mark with a key was last painted

  constructor(canvas) {
    this.canvas = canvas;
    this.resizing = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      if (this.frame && this.pixels() !== canvas.width) this.paint();
    });
    this.resizing.observe(canvas);
  }

  pixels() {
    return Math.round((this.width || this.frame.stage.size[0]) * devicePixelRatio);
  }

  show(frame, glide) {
    cancelAnimationFrame(this.gliding);
    this.frame = frame;
    const from = this.places;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!glide || still || !frame.marks.some((mark) => from.has(mark.key))) return this.paint();
    const start = performance.now() - 16; // the first picture has already moved
    const move = () => {
      const t = Math.min(1, (performance.now() - start) / GLIDE_MS);
      this.paint(from, t * (2 - t));
      if (t < 1) this.gliding = requestAnimationFrame(move);
    };
    move();
  }

  // A share t of the way from earlier places. A line that has grown grows from its old end.
  paint(from = new Map(), t = 1) {
    const { marks, stage } = this.frame;
    const scale = this.pixels() / stage.size[0];
    const size = { width: this.pixels(), height: Math.round(scale * stage.size[1]) };
    if (size.width !== this.canvas.width || size.height !== this.canvas.height)
      Object.assign(this.canvas, size);
    const pen = this.canvas.getContext("2d");
    pen.clearRect(0, 0, size.width, size.height);
    this.places = new Map();
    for (const mark of marks) {
      const old = t < 1 && from.get(mark.key);
      const was = (i) => old[Math.min(i, old.length - 2 + (i % 2))];
      const at = old?.length ? mark.at.map((x, i) => was(i) + t * (x - was(i))) : mark.at;
      if (mark.key) this.places.set(mark.key, at);
      pen.save();
      pen.scale(scale, scale);
      if (mark.clip) {
        const [left, bottom, right, top] = mark.clip.map((x) => Math.round(x * scale) / scale);
        pen.beginPath();
        pen.rect(left, top, right - left, bottom - top);
        pen.clip();
      }
      KINDS[mark.kind](pen, mark, at, stage);
      pen.restore();
    }
  }

  close() {
    cancelAnimationFrame(this.gliding);
    this.resizing.disconnect();
  }
}
