// Buttons, choices and sliders, as Python describes them.
import { button, element, setText } from "./dom.js";

function makeButton({ id, key, primary }, post) {
  const node = button({ "data-id": id }, "", () => post({ kind: "press", target: id }));
  if (key) node.dataset.key = key;
  node.classList.toggle("primary", primary);
  node.update = ({ label, on, enabled }) => {
    setText(node, label);
    node.disabled = !enabled;
    if (on !== null) node.setAttribute("aria-pressed", on);
  };
  return node;
}

function makeChoice({ id, label, options, labelled }, post) {
  const mark = (chosen) => {
    for (const one of buttons) one.setAttribute("aria-pressed", one.value === chosen);
  };
  const buttons = Object.entries(options).map(([value, text]) =>
    button({ value }, text, () => {
      mark(value);
      post({ kind: "press", target: id, text: value });
    }),
  );
  const node = element("div", { class: "choice", role: "group", "aria-label": label }, ...buttons);
  if (labelled) node.prepend(element("span", {}, label));
  node.update = ({ chosen }, caughtUp) => caughtUp && mark(chosen);
  return node;
}

function makeSlider({ id, label, steps }, post) {
  const input = element("input", { type: "range", min: 0, max: steps, "aria-label": label });
  const output = element("span");
  let moving = false;
  const report = (kind) => {
    moving = kind === "drag";
    post({ kind, target: id, x: input.value / steps });
  };
  input.addEventListener("input", () => report("drag"));
  // A slider let go where it started fires no change, but its motion has still ended.
  for (const end of ["change", "pointerup", "blur"]) {
    input.addEventListener(end, () => moving && report("drop"));
  }
  input.addEventListener("pointerup", () => input.blur()); // or it would keep a clicker's keys
  const node = element("label", { class: "slider" }, output, input);
  node.update = ({ share, text }, caughtUp) => {
    setText(output, `${label} = ${text}`);
    input.setAttribute("aria-valuetext", text);
    if (caughtUp && !moving) input.value = Math.round(share * steps);
  };
  return node;
}

const MAKERS = { Button: makeButton, Choice: makeChoice, Slider: makeSlider };

// Controls that stay keep their nodes, so a slider survives in the hand and a button in focus.
export function showControls(bar, controls, outbox) {
  const signatures = controls.map((one) =>
    JSON.stringify([one.id, one.options, one.key, one.primary]),
  );
  for (const node of [...bar.children]) if (!signatures.includes(node.signature)) node.remove();
  controls.forEach((control, index) => {
    const signature = signatures[index];
    const node =
      [...bar.children].find((child) => child.signature === signature) ??
      Object.assign(
        MAKERS[control.kind](control, (gesture) => outbox.post(gesture)),
        { signature },
      );
    if (node !== bar.children[index]) bar.insertBefore(node, bar.children[index] ?? null);
    node.update(control, !outbox.editing);
  });
}
