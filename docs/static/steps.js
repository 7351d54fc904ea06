// Step-throughs without a kernel. canvas.js is the player, as in a notebook; this stands in for
// Python, and answers its requests with frames that were drawn when the site was built.

class DrawnFrames {
  constructor(setup) {
    this.values = { setup };
  }

  get(name) {
    return this.values[name];
  }

  on(_, receive) {
    this.receive = receive;
  }

  async send(request) {
    try {
      if (request.do === "frame") {
        const [frame, jpeg] = await this.load(request.with.step ?? this.values.setup.step);
        const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
        this.receive({ frame: { ...frame, version: 0 } }, [bytes]);
      }
    } catch {
      this.receive({ error: "This step could not be loaded." });
    }
    this.receive({ answers: request.id });
  }

  load(step) {
    const script = document.createElement("script");
    return new Promise((resolve, reject) => {
      script.deliver = (...content) => resolve(content);
      script.onerror = script.onload = reject; // a good script has delivered before it has loaded
      script.src = `${this.values.setup.frames}/${step}.js`;
      document.head.append(script);
    }).finally(() => script.remove());
  }
}

for (const el of document.querySelectorAll(".cb-steps"))
  clusterbookCanvas.render({ model: new DrawnFrames(JSON.parse(el.dataset.setup)), el });
