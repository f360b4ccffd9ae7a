// Turns mouse, pen and touch on a panel into taps, drags and drops.
import { clamp } from "./dom.js";

const REACH = { mouse: 5, touch: 16 };
const DRAG_FROM = 4;

// The fields that tell Python where a gesture happened and what it took hold of.
export function describe(view, place, handle) {
  const fields = { panel: view.panel.name, ...view.valuesAt(place) };
  if (!handle) return fields;
  const origin = Object.values(view.valuesAt(handle));
  return { ...fields, target: handle.id, item: handle.item, origin, direct: !(handle.gap > 0) };
}

export function carry(stage, view, kind, { place, handle, grab }) {
  stage.hold({ ...handle, ...place, view, dropped: kind === "drop" });
  stage.outbox.post({ kind, grab, ...describe(view, place, handle) });
}

export function watchPointer(view, stage) {
  const { canvas } = view;
  const reachOf = (event) => REACH[event.pointerType] ?? REACH.touch;
  let press = null;

  // A finger on a handle drags it. Anywhere else it may scroll the page.
  const claimTouch = (event) => {
    if (view.box && view.hit(view.sharesAt(event.touches[0]), REACH.touch)?.drag) {
      event.preventDefault();
    }
  };
  canvas.addEventListener("touchstart", claimTouch, { passive: false });
  canvas.addEventListener("contextmenu", (event) => view.panel.open && event.preventDefault());

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || !view.box) return;
    const place = view.sharesAt(event);
    press = { event, place, handle: view.hit(place, reachOf(event)), grab: 0 };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !view.box) return;
    const place = view.sharesAt(event);
    if (!press) {
      const handle = view.hit(place, reachOf(event));
      const bare = view.panel.open ? "crosshair" : "";
      canvas.style.cursor = handle ? (handle.drag ? "grab" : "pointer") : bare;
      stage.point(handle, event);
    } else if (press.handle?.drag && (press.grab || travelled(press.event, event) > DRAG_FROM)) {
      press.grab ||= stage.outbox.serial + 1;
      press.place = { x: clamp(place.x, 0.01, 0.99), y: clamp(place.y, 0.01, 0.99) };
      carry(stage, view, "drag", press);
    }
  });

  function release(event) {
    if (!press || !event.isPrimary) return;
    const { place, handle, grab } = press;
    const inside = Math.min(place.x, place.y) >= 0 && Math.max(place.x, place.y) <= 1;
    const tapped = event.type === "pointerup" && travelled(press.event, event) < REACH.touch;
    if (grab) carry(stage, view, "drop", press);
    else if (tapped && inside) {
      const alternate = event.shiftKey || press.event.button === 2;
      stage.select(handle);
      if (event.pointerType === "touch") stage.point(handle, event);
      if (handle || view.panel.open) {
        stage.outbox.post({ kind: "tap", alternate, ...describe(view, place, handle) });
      }
    }
    press = null;
  }
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") stage.point(null);
  });
}

const travelled = (from, to) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
