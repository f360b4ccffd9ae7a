// Plays a film from the frames it holds, and asks Python for those it will need.
import { button, clamp, element, setText } from "./dom.js";
import { decode } from "./payload.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 256];
const AHEAD = 120;
// So many frames, spread over a long film, let the scrubber show something at once.
const OVERVIEW = 300;
const MOST_KEPT = 900;
const REST_AFTER = 250;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const range = (count, place) => Array.from({ length: count }, (_, index) => place(index));

export class Player {
  key = null;
  film = null;
  #frames = new Map();
  #position = 0;
  #shown = null;
  #playing = false;
  #engaged = false;

  constructor(outbox, onFrame) {
    Object.assign(this, { outbox, onFrame });
    const control = (label, key, symbol, act) =>
      button({ "aria-label": label, title: label, "data-key": key }, symbol, act);
    const jump = (label, key, symbol, target) =>
      control(label, key, symbol, () => this.#jump(target));
    this.toggle = control("Play", "space", "Play", () => this.#play(!this.#playing));
    this.toggle.className = "primary play";
    this.scrubber = element("input", { type: "range", min: 0, "aria-label": "Position" });
    this.scrubber.addEventListener("input", () => this.#jump(() => Number(this.scrubber.value)));
    this.scrubber.addEventListener("pointerup", () => this.scrubber.blur());
    const speeds = SPEEDS.map((speed) => new Option(`${speed}×`, speed, false, speed === 1));
    this.speed = element("select", { "aria-label": "Speed" }, ...speeds);
    this.element = element(
      "fieldset",
      { class: "transport", "aria-label": "Player", hidden: "" },
      jump("Reset", "home", "⇤", () => 0),
      jump("Previous step", "arrowleft", "‹ Back", () => this.#neighbour(-1)),
      this.toggle,
      jump("Next step", "arrowright", "Next ›", () => this.#neighbour(1)),
      jump("Jump to the end", "end", "⇥", () => this.#last),
      this.scrubber,
      this.speed,
    );
    for (const sign of ["pointerenter", "focusin"]) {
      this.element.addEventListener(sign, () => this.#engage());
    }
  }

  get #last() {
    return this.film.length - 1;
  }

  get #rate() {
    return (this.cue.fps || this.film.fps) * this.speed.value;
  }

  // Faster than the display, or than someone who asked for less motion, frames are skipped.
  get #stride() {
    return Math.ceil(this.#rate / (stillness.matches ? 2 : 60));
  }

  receive(cue, backdrop, frames) {
    if (cue?.key !== this.key) {
      this.stop();
      this.#frames.clear();
      [this.key, this.film, this.#shown, this.#engaged] = [cue?.key, null, null, false];
    }
    this.cue = cue;
    if (cue && backdrop.length && !this.film) {
      this.film = decode(backdrop);
      this.#position = cue.start;
      this.scrubber.max = this.#last;
      this.#engaged ||= cue.eager;
    }
    this.element.hidden = !cue;
    this.element.disabled = !this.film;
    if (!cue) return;
    for (const [position, bytes] of frames) this.#frames.set(position, bytes);
    if (this.film) this.#show();
    this.#fetch();
  }

  stop() {
    this.#play(false);
    clearTimeout(this.resting);
  }

  #engage() {
    this.#engaged = true;
    this.#fetch();
  }

  #neighbour(direction, from = this.#position) {
    const { stops } = this.film;
    if (!stops.length) return direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1;
    if (direction > 0) return stops.find((stop) => stop > from) ?? this.#last;
    return stops.findLast((stop) => stop < from) ?? 0;
  }

  #jump(target) {
    this.#play(false);
    if (this.film) this.#go(target());
  }

  #go(position) {
    this.#position = clamp(position, 0, this.#last);
    this.#show();
    this.#engage();
    clearTimeout(this.resting);
    const rest = () => this.outbox.post({ kind: "seek", text: this.key, x: this.#position });
    this.resting = setTimeout(rest, REST_AFTER);
  }

  #play(playing) {
    this.#playing = playing;
    setText(this.toggle, playing ? "Pause" : "Play");
    this.toggle.ariaLabel = this.toggle.title = this.toggle.textContent;
    cancelAnimationFrame(this.ticket);
    if (!playing) return;
    if (this.#position === this.#last) this.#go(0);
    // Starting half a frame in keeps the display's jitter from dropping or doubling frames.
    let [owed, before] = [0.5, null];
    const tick = (now) => {
      const due =
        owed + (Math.min(now - (before ?? now), 100) / 1000) * (this.#rate / this.#stride);
      before = now;
      const next = this.#ahead(Math.floor(due));
      if (due < 1) owed = due;
      else if (this.#frames.has(next)) {
        owed = due % 1;
        this.#go(next);
      } else this.#engage(); // the clock stands still, so the film resumes in step with the display
      if (this.#position === this.#last) this.#play(false);
      else this.ticket = requestAnimationFrame(tick);
    };
    this.ticket = requestAnimationFrame(tick);
  }

  #ahead(count) {
    const stride = this.#stride;
    return clamp((Math.floor(this.#position / stride) + count) * stride, 0, this.#last);
  }

  #byDistance() {
    const distance = (position) => Math.abs(position - this.#position);
    return [...this.#frames.keys()].sort((a, b) => distance(a) - distance(b));
  }

  // Until the frame asked for arrives, the nearest one stands in, under its own read-out.
  #show() {
    this.scrubber.value = this.#position;
    const position = this.#frames.has(this.#position) ? this.#position : this.#byDistance()[0];
    if (position === this.#shown || position === undefined) return;
    this.#shown = position;
    const picture = decode(this.#frames.get(position));
    this.scrubber.setAttribute("aria-valuetext", picture.summary);
    this.onFrame(picture, this.film.panels);
  }

  #fetch() {
    if (!this.cue || !this.outbox.idle) return;
    const want = (positions) => this.outbox.post({ kind: "want", text: this.key, positions });
    if (!this.film) return want([]);
    if (!this.#engaged && this.#frames.size) return;
    const missing = (positions) => [...new Set(positions)].filter((at) => !this.#frames.has(at));
    // A playing film skips the stops, and there can be new ones beside every frame.
    const nextStop = this.#neighbour(1);
    const stops = this.#playing
      ? []
      : [nextStop, this.#neighbour(-1), this.#neighbour(1, nextStop)];
    const near = [this.#position, ...stops.map((stop) => clamp(stop, 0, this.#last))];
    const coming = range(AHEAD, (count) => this.#ahead(count + 1));
    // Every reply costs a playing film a frame or two, so the overview waits for a pause.
    const spread = this.#playing ? 0 : Math.min(this.film.length, OVERVIEW);
    const overview = range(spread, (index) => Math.round((index * this.#last) / (spread - 1 || 1)));
    if (!missing([...near, ...coming.slice(0, AHEAD / 2), ...overview]).length) return;
    if (this.#frames.size > MOST_KEPT) {
      const far = this.#byDistance().slice(MOST_KEPT / 2);
      const needed = new Set([...coming, ...overview]);
      for (const position of far.filter((at) => !needed.has(at))) this.#frames.delete(position);
    }
    const passed = range(this.#playing ? 0 : 10, (count) => this.#ahead(-count - 1));
    want(missing([...near, ...coming, ...passed, ...overview]).slice(0, AHEAD));
  }
}
