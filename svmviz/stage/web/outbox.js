// Gestures wait here until Python acknowledges them. See Inbox in gestures.py.

// Several in flight hide the delay of the network and of Streamlit's page. They do not queue up,
// because a busy server keeps only the latest.
const MOST_IN_FLIGHT = 6;
const RESEND_AFTER = 1500;
// Only the latest of each of these matters.
const REPLACEABLE = ["drag", "seek", "want"];
const ERRANDS = ["seek", "want"];

export class Outbox {
  send = null;
  serial = 0;
  #sender = Math.random().toString(36).slice(2);
  #token = null;
  #waiting = [];
  #inFlight = [];
  #attempt = 0;
  #timer = 0;

  constructor(onPost) {
    this.onPost = onPost;
  }

  get idle() {
    return this.#waiting.length === 0;
  }

  // Whether something the user did is still unanswered.
  get editing() {
    return this.#waiting.some(([, { kind }]) => !ERRANDS.includes(kind));
  }

  post(gesture) {
    if (!this.send) return;
    const last = this.#waiting.at(-1)?.[1];
    const replaceable = REPLACEABLE.includes(gesture.kind);
    if (replaceable && last?.kind === gesture.kind && last.target === gesture.target) {
      this.#waiting.pop();
    }
    this.#waiting.push([++this.serial, gesture]);
    if (!replaceable || this.#inFlight.length < MOST_IN_FLIGHT) this.#flush();
    this.onPost();
  }

  acknowledge({ token, sender, done }) {
    if (token !== this.#token) this.#inFlight = [];
    this.#token = token;
    if (sender === this.#sender) {
      this.#waiting = this.#waiting.filter(([serial]) => serial > done);
      this.#inFlight = this.#inFlight.filter((serial) => serial > done);
    }
    if (this.idle) clearTimeout(this.#timer);
    else if (this.#inFlight.at(-1) !== this.serial) this.#flush();
  }

  takeOver(other) {
    [this.#sender, this.serial, this.#waiting] = [other.#sender, other.serial, other.#waiting];
  }

  close() {
    clearTimeout(this.#timer);
  }

  #flush() {
    if (this.#inFlight.at(-1) !== this.serial) this.#inFlight.push(this.serial);
    const [token, sender, gestures] = [this.#token, this.#sender, this.#waiting];
    this.send({ token, sender, gestures, attempt: ++this.#attempt });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), RESEND_AFTER);
  }
}
