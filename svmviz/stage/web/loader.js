const CONNECTION = "data-test-connection-state";
let watcher;

// The loader stands outside the stage's fragment, so a change of its state reruns the whole page.
export default function load({ setStateValue }) {
  const stages = customElements.get("svmviz-stage");
  stages.settle = () => setStateValue("settled", Date.now());
  if (watcher) return;

  // The line is open only while Streamlit's own socket is, so no edit goes to a forgotten visit.
  const { line } = stages.outbox;
  line.dial();
  watcher = new MutationObserver(([{ target }]) => {
    if (target.getAttribute(CONNECTION) !== "CONNECTED") return line.hangUp();
    line.dial();
    stages.settle(); // Streamlit does not always rerun on reconnecting, and the fragment is dead
  });
  watcher.observe(document.querySelector(`[${CONNECTION}]`), { attributeFilter: [CONNECTION] });
}
