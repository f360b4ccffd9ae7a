// The keyboard: shortcuts for the whole stage, and handling marks in a focused panel.
import { clamp } from "./dom.js";
import { carry, describe } from "./pointer.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const CYCLE = { "]": 1, "[": -1 };
const KEEPS_ITS_KEYS =
  "input:not([type=range], [type=checkbox]), textarea, select, [contenteditable], [role=dialog], " +
  "[role=tab], [role=radio], [role=radiogroup], [role=grid], [role=menu], [role=listbox], " +
  "[data-testid=stSlider], [data-testid=stDataFrame]";

function nameOf(event) {
  const command = event.ctrlKey || event.metaKey;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  return (command ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + key;
}

// Presses the button of the stage whose shortcut this is.
export function pressShortcut(stage, event) {
  if (event.defaultPrevented || event.altKey || event.target.closest?.(KEEPS_ITS_KEYS)) return;
  const name = nameOf(event);
  if (name === "space" && event.target.closest?.("button, summary, [type=checkbox]")) return;
  if (event.target.matches?.(".controls [type=range]") && name.length > 1) return;
  const buttons = [...stage.querySelectorAll("button[data-key]")];
  const match = buttons.find(({ dataset }) => dataset.key === name);
  if (!match || match.closest("[hidden]")) return;
  event.preventDefault();
  match.click();
}

export function watchKeys(view, stage) {
  let motion = null;

  function move([dx, dy], handle, event) {
    const from = motion?.place ?? handle ?? stage.cursor ?? { x: 0.5, y: 0.5 };
    const stride = event.shiftKey ? 0.1 : 0.02;
    const [x, y] = [from.x + stride * dx, from.y + stride * dy].map((v) => clamp(v, 0.01, 0.99));
    if (!handle) return stage.select(null, { view, x, y });
    motion = { handle, grab: stage.outbox.serial + 1, ...motion, place: { x, y } };
    carry(stage, view, "drag", motion);
  }

  function letGo() {
    if (motion) carry(stage, view, "drop", motion);
    motion = null;
  }

  view.canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const handle = stage.selected && stage.whereIs(view, stage.selected);
    const place = handle ?? stage.cursor;
    if (key in ARROWS && (handle ? handle.drag : view.panel.open)) move(ARROWS[key], handle, event);
    else if (key in CYCLE) {
      const all = view.handles();
      const now = all.findIndex(({ id, item }) => id === handle?.id && item === handle.item);
      stage.select(all.at((now < 0 ? Math.min(CYCLE[key], 0) : now + CYCLE[key]) % all.length));
    } else if (key === "Enter" && place) {
      stage.outbox.post({
        kind: "tap",
        alternate: event.shiftKey,
        ...describe(view, place, handle),
      });
    } else if (key === "Escape" && place) stage.select(null);
    else if (handle && ["Delete", "Backspace", "f"].includes(key)) {
      stage.outbox.post({ kind: "key", text: key, ...describe(view, handle, handle) });
      if (key !== "f") stage.select(null);
    } else return;
    event.preventDefault();
  });
  view.canvas.addEventListener("keyup", ({ key }) => key in ARROWS && letGo());
  view.canvas.addEventListener("blur", letGo);
}
