const CONNECTION = "data-test-connection-state";
let watcher;

// The loader stands outside every fragment, so a change of its state reruns everything.
export default function load({ setStateValue }) {
  const { outbox, rerun } = customElements.get("svmviz-stage");
  rerun.all = () => setStateValue("rung", Date.now());
  if (watcher) return;

  // The line is open only while Streamlit's own socket is, so no edit goes to a forgotten visit.
  const { line } = outbox;
  line.dial();
  watcher = new MutationObserver(([{ target }]) => {
    if (target.getAttribute(CONNECTION) !== "CONNECTED") return line.hangUp();
    line.dial();
    rerun.all(); // Streamlit does not always rerun on reconnecting, and the fragments are dead
  });
  watcher.observe(document.querySelector(`[${CONNECTION}]`), { attributeFilter: [CONNECTION] });
}
