// <svmviz-stage>: lays a picture out, and keeps what is lit, selected and held.
import { showControls } from "./controls.js";
import { element, refill, setText } from "./dom.js";
import { pressShortcut, watchKeys } from "./keyboard.js";
import { Outbox } from "./outbox.js";
import { paintSymbol } from "./paint.js";
import { PanelView } from "./panel.js";
import { decode, sameBytes, unpack } from "./payload.js";
import { Player } from "./player.js";
import { watchPointer } from "./pointer.js";
import { page, settle } from "./settle.js";

const ANNOUNCE_AFTER = 700;
const BASE_EM = 15;
const KEYS_HELP = "Brackets select, arrows move, Enter places or picks, Delete removes.";

class Stage extends HTMLElement {
  static theme;
  static page = page;
  static outbox = new Outbox();
  views = new Map();
  outbox = Stage.outbox;
  player = new Player(this.outbox, (picture, backdrop) => this.#show(picture, backdrop));
  #timers = {};
  #head = {};
  #onKey = (event) => pressShortcut(this, event);
  #parts = {
    caption: element("p", { class: "caption" }),
    lead: element("div", { class: "lead" }),
    legend: element("ul", { class: "legend" }),
    lines: element("div", { class: "lines" }),
    side: element("div", { class: "side" }),
    controls: element("div", { class: "controls" }),
    transport: this.player.element,
    summary: element("p", { class: "summary", "data-testid": "summary" }),
    corner: element("div", { class: "corner" }),
    tip: element("div", { class: "tip", hidden: "" }),
    spoken: element("p", { class: "spoken", role: "status" }),
  };

  connectedCallback() {
    this.outbox.stage = this;
    Object.assign(this.dataset, { testid: "stage", painted: 0 });
    this.append(...Object.values(this.#parts));
    document.addEventListener("keydown", this.#onKey);
    document.fonts.ready.then(() => this.#restyle(true));
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    for (const view of this.views.values()) view.observer.disconnect();
    this.player.stop();
    this.removed = Date.now();
  }

  receive(bytes) {
    const { head, blobs } = unpack(bytes);
    const [still, backdrop, ...frames] = blobs;
    // Replies come by two routes, so one may have been overtaken.
    const overtaken = head.token === this.#head.token && head.number <= this.#head.number;
    this.classList.toggle("present", Boolean((overtaken ? this.#head : head).present));
    this.#restyle();
    if (overtaken || !this.isConnected) return;
    this.#head = head;
    delete this.dataset.progress;
    this.outbox.acknowledge(head);
    this.showWaiting();
    if (this.held?.dropped && !this.outbox.editing) this.hold(null);
    const inCorner = ({ id }) => id === "present";
    showControls(this.#parts.corner, head.controls.filter(inCorner), this.outbox);
    const controls = head.controls.filter((control) => !inCorner(control));
    showControls(this.#parts.controls, controls, this.outbox);
    const arrived = head.positions.map((position, index) => [position, frames[index]]);
    this.player.receive(head.film, backdrop, arrived);
    if (this.player.film) this.still = null;
    else if (still.length && !sameBytes(this.still, still)) {
      this.still = still;
      this.#show(decode(still));
    }
    this.toggleAttribute("data-unsettled", Boolean(head.stale));
    settle(this, head.stale);
  }

  point(handle, event) {
    if (handle?.id !== this.hovered?.id || handle?.item !== this.hovered?.item) this.#repaintSoon();
    this.hovered = handle;
    this.#showTip();
    if (!handle) return;
    const { left, top, width } = this.getBoundingClientRect();
    const x = event.clientX - left;
    const place = { left: `${x}px`, top: `${event.clientY - top}px` };
    Object.assign(this.#parts.tip.style, place, { translate: `${(-100 * x) / width}% -130%` });
  }

  select(handle, cursor = null) {
    if (handle || cursor || this.selected || this.cursor) this.#repaintSoon();
    [this.selected, this.cursor] = [handle, cursor];
    if (handle) setText(this.#parts.spoken, this.#tipFor(handle));
  }

  hold(held) {
    if (!held || !this.held || held.item !== this.held.item) this.#repaintSoon();
    this.held = held;
    this.selected = held ?? this.selected;
    held?.view.moveHand(held);
    this.point(null);
  }

  // A held item is where the hand has put it, even if Python has not yet replied.
  whereIs(view, { id, item }) {
    const { held } = this;
    return held?.view === view && held.id === id && held.item === item
      ? held
      : view.find({ id, item });
  }

  #show(picture, backdrop = []) {
    const { caption, lead, side, lines, summary, spoken } = this.#parts;
    this.picture = picture;
    const alone = picture.panels.length + picture.lines.length === 1;
    this.style.setProperty("--share", alone ? 1 : picture.share);
    const views = picture.panels.map((panel) => {
      const view = this.#viewFor(panel.name);
      view.show(
        panel,
        backdrop.find(({ name }) => name === panel.name),
      );
      const handled = panel.open || panel.marks.some(({ drag }) => drag) || !panel.title;
      view.canvas.tabIndex = handled ? 0 : -1;
      view.canvas.role = handled ? "application" : "img";
      view.canvas.ariaLabel = `${panel.title || panel.name}. ${handled ? KEYS_HELP : ""}`;
      return view;
    });
    const names = picture.panels.map(({ name }) => name);
    if (names.join() !== this.layout) [this.selected, this.cursor, this.hovered] = [];
    this.layout = names.join();
    refill(lead, names[0], () => [views[0].element]);
    refill(side, names.slice(1).join(), () => views.slice(1).map((view) => view.element));
    refill(lines, picture.lines.length, () => picture.lines.map(() => element("p")));
    picture.lines.forEach((line, index) => {
      setText(lines.children[index], line);
    });
    setText(caption, picture.caption);
    setText(summary, picture.summary);
    this.#showTip();
    cancelAnimationFrame(this.ticket);
    this.#paint();
    this.dataset.painted = Number(this.dataset.painted) + 1;
    // Screen readers hear the read-out once it has come to rest.
    this.#later("announce", ANNOUNCE_AFTER, () => setText(spoken, picture.summary));
  }

  #viewFor(name) {
    if (!this.views.has(name)) {
      const view = new PanelView(name, () => this.#restyle() || this.#paint([view]));
      watchPointer(view, this);
      watchKeys(view, this);
      this.views.set(name, view);
    }
    return this.views.get(name);
  }

  #paint(views = this.picture?.panels.map(({ name }) => this.views.get(name))) {
    if (!views || !this.look) return;
    const { look, held, cursor } = this;
    for (const view of views)
      view.paint(look, { lit: this.hovered ?? this.selected, held, cursor });
    const { legend } = this.picture;
    refill(this.#parts.legend, look.key + JSON.stringify(legend), () =>
      legend.map(([style, text]) => element("li", {}, swatch(style, look), text)),
    );
  }

  #repaintSoon() {
    cancelAnimationFrame(this.ticket);
    this.ticket = requestAnimationFrame(() => this.#paint());
  }

  // Follows the page's theme and type size. Returns whether that meant painting afresh.
  #restyle(force = false) {
    const { colorScheme, fontSize, fontFamily } = getComputedStyle(this);
    const key = [colorScheme, fontSize, fontFamily, devicePixelRatio].join();
    if (!this.isConnected || (key === this.look?.key && !force)) return false;
    const { palettes, fills } = Stage.theme;
    const [colors, em] = [palettes[colorScheme] ?? palettes.light, Number.parseFloat(fontSize)];
    const [font, density, scale] = [fontFamily, devicePixelRatio, em / BASE_EM];
    this.look = { key, colors, fills, em, font, density, scale, stamps: new Map() };
    for (const [name, color] of Object.entries(colors)) this.style.setProperty(`--${name}`, color);
    this.#paint();
    return true;
  }

  #tipFor({ id, item }) {
    const tips = this.picture.tips;
    if (tips?.id !== id || !(item in tips.columns[0])) return "";
    return tips.text.replace(/\{(#|\d)\}/g, (_, column) => {
      if (column === "#") return item + 1;
      const value = tips.columns[column][item];
      return tips.words[column]?.[value] ?? `${Number(value.toPrecision(4))}`.replace("-", "−");
    });
  }

  #showTip() {
    const text = this.hovered ? this.#tipFor(this.hovered) : "";
    this.#parts.tip.hidden = !text;
    setText(this.#parts.tip, text);
  }

  showWaiting() {
    this.toggleAttribute("data-waiting", this.outbox.editing);
  }

  #later(name, delay, act) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(act, delay);
  }
}

function swatch(style, look) {
  const side = Math.round(1.1 * look.em * look.density);
  const canvas = element("canvas", { width: side, height: side, "aria-hidden": true });
  const pen = canvas.getContext("2d");
  pen.setTransform(look.density, 0, 0, look.density, side / 2, side / 2);
  paintSymbol(pen, style, 0.42 * look.em, look);
  return canvas;
}

export function defineStage(theme) {
  if (customElements.get("svmviz-stage")) return;
  Stage.theme = theme;
  document.head.append(element("style", {}, theme.css));
  customElements.define("svmviz-stage", Stage);
}
