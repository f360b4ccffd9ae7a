// Runs in the page before the app does, and notes when things happen.
const probe = { acted: 0, painted: [], delay: 0 };
globalThis.probe = probe;

for (const kind of ["pointerup", "input"]) {
  const note = () => {
    probe.acted = performance.now();
  };
  addEventListener(kind, note, true);
}

// A picture counts as painted at the start of the display frame that shows it.
let [showing, shownOn] = [];
new MutationObserver(() => {
  const stage = document.querySelector("[data-painted]:not([data-painted='0'])");
  const now = stage?.dataset.painted ?? document.querySelector(".gtitle")?.textContent;
  if (!now || (now === showing && stage === shownOn)) return;
  [showing, shownOn] = [now, stage];
  requestAnimationFrame(() => probe.painted.push(performance.now()));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-painted"] });

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  if (probe.delay) setTimeout(() => send.call(this, message), probe.delay);
  else send.call(this, message);
};
