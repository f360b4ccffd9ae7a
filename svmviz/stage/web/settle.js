// Once the user pauses, the page around the stage catches up with it. See ui/surroundings.py.

const PAUSE = 200;
const LONG_PAUSE = 10_000;
// Less room than this under the stage shows nothing that could be out of date.
const ONE_ROW = 48;

// The loader gives the way to rerun.
export const page = { rerun: null };
let [timer, scrolling] = [];

export function settle(stage, stale) {
  clearTimeout(timer);
  scrolling?.abort();
  if (!stale) return;
  const catchUp = () => {
    // A film may come to rest behind a dialog, which the rerun would close.
    if (document.querySelector("[data-testid=stDialog]")) return settle(stage, stale);
    settle(stage, "");
    if (stage.isConnected && stage.outbox.idle) page.rerun();
  };
  const unseen = stale === "below" && innerHeight - stage.getBoundingClientRect().bottom < ONE_ROW;
  timer = setTimeout(catchUp, unseen ? LONG_PAUSE : PAUSE);
  scrolling = new AbortController();
  if (unseen) addEventListener("scroll", catchUp, { capture: true, signal: scrolling.signal });
}
