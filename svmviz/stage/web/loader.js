const CONNECTION = "data-test-connection-state";
let watcher;

// The loader stands outside every fragment, so a change of its state reruns everything.
export default function load({ setStateValue }) {
  const { outbox, page } = customElements.get("svmviz-stage");
  page.rerun = () => setStateValue("rung", Date.now());
  if (watcher) return;

  // The line is open only while Streamlit's own socket is, so no edit goes to a forgotten visit.
  const { line } = outbox;
  line.dial();
  watcher = new MutationObserver(([{ target }]) => {
    if (target.getAttribute(CONNECTION) !== "CONNECTED") return line.hangUp();
    line.dial();
    page.rerun(); // Streamlit does not always rerun on reconnecting, and the fragments are dead
  });
  watcher.observe(document.querySelector(`[${CONNECTION}]`), { attributeFilter: [CONNECTION] });
}
