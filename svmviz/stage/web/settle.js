// Once the user pauses, the page around the stage catches up with it. See ui/surroundings.py.

const PAUSE = 200;
const LONG_PAUSE = 10_000;
// Less room than this under the stage shows nothing that could be out of date.
const ONE_ROW = 48;

// The loader and the bell each give their way to rerun.
export const rerun = { all: null, page: null };
let [timer, scrolling] = [];

export function settle(stage, stale) {
  clearTimeout(timer);
  scrolling?.abort();
  if (!stale) return;
  const catchUp = () => {
    settle(stage, "");
    if (stage.isConnected && stage.outbox.idle) rerun[stale === "all" ? "all" : "page"]();
  };
  const unseen = stale === "below" && innerHeight - stage.getBoundingClientRect().bottom < ONE_ROW;
  timer = setTimeout(catchUp, unseen ? LONG_PAUSE : PAUSE);
  scrolling = new AbortController();
  if (unseen) addEventListener("scroll", catchUp, { capture: true, signal: scrolling.signal });
}
