// The page's end of the worker: one request at a time, a word on what it is doing, and a way to stop it.

const OFFER_STOP_MS = 2000;
const STOP_MS = 20000; // for the reader's own code

class Python {
  jobs = []; // the first is being done
  failure = Promise.withResolvers(); // of the reason why there is no Python
  onrestart = null; // is told which job had to be stopped, and why

  // It is made before the page has a body. `files` is what the worker is to fetch.
  constructor(script, files) {
    Object.assign(this, { script: new URL(script, location), files });
    this.status = element("div", { className: "cb-status", role: "status", hidden: true });
    this.start();
  }

  start() {
    this.setState("starting");
    if (location.protocol === "file:")
      return this.fail("a browser allows it only at a web address, and this page was opened as a file");
    this.showProgress(0);
    this.worker = new Worker(this.script, { type: "module" });
    this.worker.onerror = (event) => this.fail(event.message ?? "its script could not be loaded");
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage(this.files);
  }

  setState(state) {
    this.state = document.documentElement.dataset.python = state;
  }

  say(...parts) {
    this.status.replaceChildren(...parts);
    this.status.hidden = !parts.length;
  }

  // The bar's last part stands for the start. It moves in steps, since an animation would slow that down.
  showProgress(share) {
    const tenths = Math.floor(8 * share);
    if (tenths === this.status.querySelector("progress")?.value) return;
    this.say(share < 1 ? "Loading Python…" : "Starting Python…", element("progress", { value: tenths, max: 10, ariaLabel: "Python" }));
  }

  // Resolves to {answer, contents}, or to null if the job was given up.
  ask(request, cell) {
    if (this.state === "failed") return Promise.resolve(null);
    return new Promise((done) => {
      this.jobs.push({ request, cell, done });
      if (this.jobs.length === 1 && this.state === "ready") this.begin();
    });
  }

  begin() {
    const [job] = this.jobs;
    if (!job) return;
    this.worker.postMessage(JSON.stringify(job.request));
    this.timer = setTimeout(() => {
      this.say("Python is busy.", button("Stop", () => this.restart("You stopped it.")));
      const why = `It was stopped after ${STOP_MS / 1000} seconds. Does its loop ever end?`;
      if (job.cell.isOwn) this.timer = setTimeout(() => this.restart(why), STOP_MS - OFFER_STOP_MS);
    }, OFFER_STOP_MS);
  }

  hear({ progress, ready, failed, answer, contents }) {
    if (progress) return this.showProgress(progress);
    if (failed) return this.state === "ready" ? this.restart(`Python broke down: ${failed}`) : this.fail(failed);
    clearTimeout(this.timer);
    if (!this.status.hidden) this.say();
    if (ready) this.setState("ready");
    else this.jobs.shift().done({ answer: JSON.parse(answer), contents });
    this.begin();
  }

  // Without special headers a worker cannot be interrupted, only replaced.
  restart(why) {
    const [job] = this.jobs;
    this.giveUp();
    this.start();
    this.onrestart(job, why);
  }

  fail(why) {
    this.giveUp();
    this.setState("failed");
    this.say();
    this.failure.resolve(why);
  }

  giveUp() {
    clearTimeout(this.timer);
    this.worker?.terminate();
    for (const job of this.jobs.splice(0)) job.done(null);
  }
}
