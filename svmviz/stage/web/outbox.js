// Gestures wait here until Python acknowledges them. See Inbox in gestures.py.
import { Line } from "./line.js";

// Several in flight hide the delay of the network. They do not queue up, because a busy server
// keeps only the latest.
const MOST_IN_FLIGHT = 6;
const RESEND_AFTER = 1500;
// Only the latest of each of these matters.
const REPLACEABLE = ["drag", "seek", "want"];
const ERRANDS = ["seek", "want"];

// One for the whole tab. It outlives `stage`, which Streamlit replaces at will.
export class Outbox {
  stage = null;
  rerunWith = null;
  serial = 0;
  line = new Line({
    onReply: (bytes) => this.stage.receive(bytes),
    onProgress: (words) => {
      this.stage.dataset.progress = words;
      this.#expectReply();
    },
    onDrop: () => this.idle || this.#flush(),
  });
  #token = null;
  #waiting = [];
  #inFlight = [];
  #attempt = 0;
  #timer = 0;

  get idle() {
    return this.#waiting.length === 0;
  }

  // Whether something the user did is still unanswered.
  get editing() {
    return this.#waiting.some(([, { kind }]) => !ERRANDS.includes(kind));
  }

  post(gesture) {
    if (!this.rerunWith) return;
    const last = this.#waiting.at(-1)?.[1];
    const replaceable = REPLACEABLE.includes(gesture.kind);
    if (replaceable && last?.kind === gesture.kind && last.target === gesture.target) {
      this.#waiting.pop();
    }
    this.#waiting.push([++this.serial, gesture]);
    if (!replaceable || this.#inFlight.length < MOST_IN_FLIGHT) this.#flush();
    this.stage.showWaiting();
  }

  acknowledge({ token, done }) {
    if (token !== this.#token) this.#inFlight = [];
    this.#token = token;
    this.#waiting = this.#waiting.filter(([serial]) => serial > done);
    this.#inFlight = this.#inFlight.filter((serial) => serial > done);
    if (this.idle) clearTimeout(this.#timer);
    else if (this.#inFlight.at(-1) !== this.serial) this.#flush();
  }

  clear() {
    [this.#waiting, this.#inFlight] = [[], []];
  }

  #flush(direct = this.line.open) {
    if (this.#inFlight.at(-1) !== this.serial) this.#inFlight.push(this.serial);
    const outbox = { token: this.#token, gestures: [...this.#waiting], attempt: ++this.#attempt };
    if (direct) this.line.send(outbox);
    else this.rerunWith(outbox);
    this.#expectReply();
  }

  // After a silence the line may be dead, so the gestures go again by way of a rerun.
  #expectReply() {
    clearTimeout(this.#timer);
    const resend = () => !this.idle && this.stage.isConnected && this.#flush(false);
    this.#timer = setTimeout(resend, RESEND_AFTER);
  }
}
