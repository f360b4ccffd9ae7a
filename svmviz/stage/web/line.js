// The stage's own socket to Python. See ui/stage_socket.py.

const REDIAL_AFTER = 1000;

export class Line {
  #socket = null;
  #timer = 0;

  // `listener` has `onReply(bytes)`, `onProgress(words)` and `onDrop()`.
  constructor(listener) {
    this.listener = listener;
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(outbox) {
    this.#socket.send(JSON.stringify(outbox));
  }

  dial() {
    this.hangUp();
    const socket = new WebSocket(new URL("stage-line", location.href.replace(/^http/, "ws")));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") this.listener.onProgress(data);
      else this.listener.onReply(new Uint8Array(data));
    };
    // A socket that never opened is one that a proxy refuses, and is not tried again.
    socket.onopen = () => {
      socket.onclose = () => {
        this.#timer = setTimeout(() => this.dial(), REDIAL_AFTER);
        this.listener.onDrop();
      };
    };
    this.#socket = socket;
  }

  hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }
}
