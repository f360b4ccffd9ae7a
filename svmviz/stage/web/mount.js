// How long unanswered gestures wait for their stage to come back after a lost connection.
const GRACE = 20_000;
let path;

// Streamlit calls this with every reply, and again when the theme changes.
export default async function mount({ parentElement, data, setStateValue }) {
  const { outbox } = await customElements.whenDefined("svmviz-stage");
  let stage = parentElement.querySelector("svmviz-stage");
  if (!stage) {
    if (path !== location.pathname || Date.now() - outbox.stage.removed > GRACE) outbox.clear();
    stage = parentElement.appendChild(document.createElement("svmviz-stage"));
  }
  path = location.pathname;
  outbox.rerunWith = (gestures) => setStateValue("outbox", gestures);
  stage.receive(data);
}
