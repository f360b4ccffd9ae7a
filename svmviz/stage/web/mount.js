// How long unanswered gestures wait for their stage to come back after a lost connection.
const GRACE = 20_000;
let latest;

// Streamlit calls this with every reply, and again when the theme changes.
export default async function mount({ parentElement, data, setStateValue }) {
  await customElements.whenDefined("svmviz-stage");
  let stage = parentElement.querySelector("svmviz-stage");
  if (!stage) {
    stage = parentElement.appendChild(document.createElement("svmviz-stage"));
    const back = latest?.path === location.pathname && Date.now() - latest.stage.removed < GRACE;
    if (back) stage.outbox.takeOver(latest.stage.outbox);
    latest = { stage, path: location.pathname };
  }
  stage.outbox.send = (outbox) => setStateValue("outbox", outbox);
  stage.receive(data);
}
