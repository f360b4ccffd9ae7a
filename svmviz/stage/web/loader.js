const CONNECTION = "data-test-connection-state";
let watcher;

// The loader stands outside the stage's fragment, so a change of its state reruns the whole page.
export default function load({ setStateValue }) {
  const rerun = () => setStateValue("settled", Date.now());
  customElements.get("svmviz-stage").settle = rerun;

  // Streamlit does not always rerun on reconnecting, and until it does the fragment is dead.
  watcher?.disconnect();
  watcher = new MutationObserver(([{ target }]) => {
    if (target.getAttribute(CONNECTION) === "CONNECTED") rerun();
  });
  watcher.observe(document.querySelector(`[${CONNECTION}]`), { attributeFilter: [CONNECTION] });
}
