// Stands in the page's fragment, so a change of its state reruns the page without its surroundings.
export default async function hang({ setStateValue }) {
  const { rerun } = await customElements.whenDefined("svmviz-stage");
  rerun.page = () => setStateValue("rung", Date.now());
}
