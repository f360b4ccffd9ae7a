// Streamlit calls this with every reply, and again when the theme changes.
export default async function mount({ parentElement, data, setStateValue }) {
  await customElements.whenDefined("svmviz-stage");
  const stage =
    parentElement.querySelector("svmviz-stage") ??
    parentElement.appendChild(document.createElement("svmviz-stage"));
  stage.outbox.send = (outbox) => setStateValue("outbox", outbox);
  stage.receive(data);
}
