// The inputs above a figure, made from their description by host/figure.py.
// Each maker returns its element, and a function that shows a value in it.

const INPUTS = {
  slider({ name, label, min, max, step, log }, ask) {
    const [input, readout] = [element("input", { type: "range", min, max, step }), element("span")];
    input.ariaLabel = label;
    input.oninput = () => ask("set", { name, value: log ? Number((10 ** input.value).toPrecision(12)) : input.valueAsNumber });
    const show = (now) => {
      if (input.value !== String(now.value)) input.value = now.value; // even an idle write costs a layout
      if (readout.textContent !== now.readout) input.ariaValueText = readout.textContent = now.readout;
    };
    return [element("label", {}, label, input, readout), show];
  },

  toggle({ name, label }, ask) {
    const input = element("input", { type: "checkbox", onchange: () => ask("set", { name, value: input.checked }) });
    return [element("label", {}, input, label), ({ value }) => (input.checked = value)];
  },

  list({ name, label, options }, ask) {
    const select = element("select", { ariaLabel: label }, ...options.map((words) => new Option(words, words)));
    select.onchange = () => ask("choose", { name, option: select.value });
    return [element("label", {}, label, select), ({ value }) => select.value === value || (select.value = value)];
  },

  row({ name, label, options }, ask) {
    const show = ({ value }) => buttons.forEach((one, i) => (one.ariaPressed = options[i] === value));
    const buttons = options.map((option) => button(option, () => {
      show({ value: option });
      ask("choose", { name, option });
    }));
    return [element("span", { role: "group", ariaLabel: label }, element("span", {}, label), ...buttons), show];
  },

  button: ({ label, i }, ask) => [button(label, () => ask("press", { i })), () => {}],
};

class Controls {
  node = element("div", { className: "cb-controls" });

  constructor(ask) {
    this.ask = ask;
  }

  show(controls) {
    const kinds = JSON.stringify(controls.map(({ value, readout, ...kind }) => kind));
    if (kinds !== this.kinds) {
      this.kinds = kinds;
      this.inputs = controls.map((control) => INPUTS[control.kind](control, this.ask));
      this.node.replaceChildren(...this.inputs.map(([node]) => node));
    }
    this.inputs.forEach(([, show], i) => show(controls[i]));
  }
}
