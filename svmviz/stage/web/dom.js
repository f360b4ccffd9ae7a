// Text only ever enters the page as text nodes, so users' names cannot become markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Rebuilds the children only when `signature` changes, which keeps focus and saves layout.
export function refill(node, signature, makeChildren) {
  if (node.signature === signature) return;
  node.signature = signature;
  node.replaceChildren(...makeChildren());
}

export function button(attributes, text, onPress) {
  const node = element("button", { type: "button", ...attributes }, text);
  node.addEventListener("click", (event) => {
    if (event.detail) node.blur(); // after a mouse click, Space should play and not click again
    onPress();
  });
  return node;
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
