// One panel: a canvas with axes, which knows what lies under a pointer.
import { numbered, paintAxes, paintGrid, shareOf, valueAt } from "./axes.js";
import { element, setText } from "./dom.js";
import { barPitch, paintLit, paintMark, paintSymbol } from "./paint.js";
import { entry, indexOfItem, itemAt } from "./payload.js";

export class PanelView {
  size = { width: 0, height: 0 };
  px = (share) => this.box.left + share * this.box.width;
  py = (share) => this.box.top + (1 - share) * this.box.height;

  constructor(name, onResize) {
    this.title = element("figcaption");
    this.canvas = element("canvas", { "data-testid": name });
    this.pen = this.canvas.getContext("2d", { alpha: false });
    this.hand = element("canvas", { class: "hand", "aria-hidden": true, hidden: "" });
    const holder = element("div", {}, this.canvas, this.hand);
    this.element = element("figure", {}, this.title, holder);
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      onResize();
    });
    this.observer.observe(holder);
  }

  show(panel, backdrop) {
    this.panel = panel;
    this.backdrop = backdrop;
    this.marks = [...(backdrop?.marks ?? []), ...panel.marks];
    setText(this.title, panel.title);
    this.element.classList.toggle("wide", panel.wide);
  }

  paint(look, { lit, held, cursor }) {
    if (!this.size.width || !this.size.height) return;
    this.look = look;
    [this.taken, this.dots] = [[], []];
    this.#measure();
    const { pen, box, panel } = this;
    this.#layGround();
    const shown = (mark) => (held?.view === this ? withoutHeld(mark, held) : mark);
    this.#paintHand(held?.view === this && this.marks.find((mark) => isHeld(mark, held)), held);
    this.#inPlot(() => {
      const tinted = panel.marks[0]?.smooth;
      panel.marks.forEach((mark, index) => {
        paintMark(this, shown(mark));
        if (tinted && index === 0) paintGrid(this, 0.07); // the tint has covered the first one
      });
      for (const mark of this.marks.filter(({ id }) => id && id === lit?.id)) {
        paintLit(this, shown(mark), lit.item);
      }
      if (cursor?.view === this) {
        const [x, y] = [[cursor.x], [cursor.y]];
        const styles = [{ color: "accent", shape: "cross", fill: "solid" }];
        paintMark(this, { kind: "Dots", x, y, size: 9, style: 0, styles });
      }
    });
    pen.strokeStyle = look.colors.grid;
    pen.lineWidth = 1;
    pen.strokeRect(box.left - 0.5, box.top - 0.5, box.width + 1, box.height + 1);
  }

  // A held dot has a small canvas of its own, so it follows the pointer with no repainting.
  #paintHand(mark, held) {
    const { hand, look } = this;
    hand.hidden = !mark;
    if (!mark) return;
    const index = indexOfItem(mark, held.item);
    const [radius, side] = [entry(mark.size, index) * look.scale, 4 * look.em * look.density];
    hand.width = hand.height = side;
    const pen = hand.getContext("2d");
    pen.setTransform(look.density, 0, 0, look.density, side / 2, side / 2);
    paintSymbol(pen, mark.styles[entry(mark.style, index)], radius, look);
    paintSymbol(pen, { color: "accent", shape: "ring" }, radius + 5 * look.scale, look);
    this.moveHand(held);
  }

  moveHand({ x, y }) {
    this.hand.style.translate = `${this.px(x)}px ${this.py(y)}px`;
  }

  #measure() {
    const { x, y, square } = this.panel;
    const { em, density } = this.look;
    const longest = Math.max(3, ...y.ticks.map(([, text]) => text.length));
    const ticksRoom = y.ticks.length ? 0.5 + 0.45 * Math.max(longest, square ? 0 : 5) : 0;
    const left = em * (0.2 + ticksRoom + (y.label ? 1.1 : 0));
    const bottom = em * (0.2 + (numbered(x) ? 1.1 : 0) + (x.label && square ? 1.2 : 0));
    const right = em * (0.7 + (square ? 0 : 0.5 * x.label.length));
    let [width, height] = [this.size.width - left - right, this.size.height - bottom - 2];
    const spare = square ? Math.max(width - height, 0) / 2 : 0;
    if (square) width = height = Math.min(width, height);
    [width, height] = [width, height].map((side) => Math.max(Math.round(side), 1));
    this.box = { left: Math.round(left + spare), top: 2, width, height };
    for (const side of ["width", "height"]) {
      const pixels = Math.ceil(this.size[side] * density);
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
  }

  // The axes and a film's backdrop rarely change, so once they repeat they are kept and copied.
  #layGround() {
    const { canvas, panel, look, backdrop, pen, kept } = this;
    const key = JSON.stringify([panel.x, panel.y, canvas.width, canvas.height]);
    if (kept?.key !== key || kept.look !== look || kept.backdrop !== backdrop) {
      this.kept = { key, look, backdrop, ground: null };
      return this.#paintGround();
    }
    if (!kept.ground) {
      kept.ground = new OffscreenCanvas(canvas.width, canvas.height);
      this.pen = kept.ground.getContext("2d", { alpha: false });
      this.#paintGround();
      this.pen = pen;
    }
    pen.resetTransform();
    pen.drawImage(kept.ground, 0, 0);
  }

  #paintGround() {
    const { canvas, pen, look } = this;
    pen.resetTransform();
    pen.fillStyle = look.colors.paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(look.density, look.density);
    paintAxes(this);
    this.#inPlot(() => {
      paintGrid(this, 0.09);
      for (const mark of this.backdrop?.marks ?? []) paintMark(this, mark);
    });
  }

  #inPlot(paint) {
    const { pen, box, look } = this;
    pen.setTransform(look.density, 0, 0, look.density, 0, 0);
    pen.save();
    pen.beginPath();
    pen.rect(box.left, box.top, box.width, box.height);
    pen.clip();
    paint();
    pen.restore();
  }

  // A pointer's place as shares of the plot.
  sharesAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { box } = this;
    return {
      x: (clientX - left - box.left) / box.width,
      y: 1 - (clientY - top - box.top) / box.height,
    };
  }

  valuesAt({ x, y }) {
    return { x: valueAt(this.panel.x, x), y: valueAt(this.panel.y, y) };
  }

  // Where a place in the panel's own units is in the browser's window.
  clientAt(x, y) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [left + this.px(shareOf(this.panel.x, x)), top + this.py(shareOf(this.panel.y, y))];
  }

  // The items that can be taken hold of, in order.
  handles() {
    return this.marks
      .filter((mark) => mark.id && (mark.kind === "Dots" || mark.kind === "Bars"))
      .flatMap((mark) => Array.from(mark.x, (_, index) => handleOf(mark, index)));
  }

  find({ id, item }) {
    const mark = this.marks.find((one) => one.id === id && /Dots|Bars/.test(one.kind));
    const index = mark ? indexOfItem(mark, item) : -1;
    return mark?.x[index] === undefined ? null : handleOf(mark, index);
  }

  // The nearest item within `reach` pixels of its edge.
  hit({ x, y }, reach) {
    if (!this.box || Math.min(x, y) < 0 || Math.max(x, y) > 1) return null;
    let best = null;
    for (const mark of this.marks.filter(({ id }) => id)) {
      if (mark.kind === "Image") {
        const row = Math.floor(((y - mark.y[0]) / (mark.y[1] - mark.y[0])) * mark.ids.length);
        if (row in mark.ids) best = { id: mark.id, item: mark.ids[row], x, y, gap: reach };
      }
      if (mark.kind !== "Dots" && mark.kind !== "Bars") continue;
      for (let i = 0; i < mark.x.length; i++) {
        const [dx, dy] = [(mark.x[i] - x) * this.box.width, (mark.y[i] - y) * this.box.height];
        const gap =
          mark.kind === "Bars"
            ? Math.abs(dx) - barPitch(this) / 2
            : Math.hypot(dx, dy) - entry(mark.size, i) * this.look.scale;
        if (gap <= (best?.gap ?? reach)) best = { ...handleOf(mark, i), gap };
      }
    }
    return best;
  }
}

function handleOf(mark, index) {
  const [x, y] = [mark.x[index], mark.y[index]];
  return { id: mark.id, item: itemAt(mark, index), drag: mark.drag, x, y };
}

function isHeld(mark, { id, item }) {
  return mark.kind === "Dots" && mark.drag && mark.id === id && indexOfItem(mark, item) in mark.x;
}

function withoutHeld(mark, held) {
  if (!isHeld(mark, held)) return mark;
  return { ...mark, x: mark.x.with(indexOfItem(mark, held.item), Number.NaN) };
}
