// Paints the ticks, names and grid of a panel. `view` is as in paint.js.

export const shareOf = (axis, value) => (value - axis.low) / (axis.high - axis.low);
export const valueAt = (axis, share) => axis.low + share * (axis.high - axis.low);
export const numbered = (axis) => axis.ticks.some(([, text]) => text);

export function paintGrid({ pen, box, panel, look, px, py }, opacity) {
  pen.fillStyle = look.colors.ink;
  pen.globalAlpha = opacity;
  for (const [value] of panel.x.ticks) {
    pen.fillRect(Math.round(px(shareOf(panel.x, value))), box.top, 1, box.height);
  }
  for (const [value] of panel.y.ticks) {
    pen.fillRect(box.left, Math.round(py(shareOf(panel.y, value))), box.width, 1);
  }
  pen.globalAlpha = 1;
}

export function paintAxes({ pen, box, panel, look, px, py, size }) {
  const { x, y, square } = panel;
  const [em, foot] = [look.em, box.top + box.height];
  pen.font = `${0.9 * em}px ${look.font}`;
  Object.assign(pen, {
    fillStyle: look.colors.muted,
    textAlign: "right",
    textBaseline: "middle",
  });
  let lastRow = Number.POSITIVE_INFINITY;
  for (const [value, text] of y.ticks) {
    const row = Math.max(py(shareOf(y, value)), em / 2);
    if (Math.abs(row - lastRow) < 0.85 * em) continue;
    pen.fillText(text, box.left - 0.3 * em, row);
    lastRow = row;
  }
  pen.textAlign = "center";
  let reached = -em;
  for (const [value, text] of x.ticks) {
    const [middle, half] = [px(shareOf(x, value)), pen.measureText(text).width / 2];
    if (middle - half < reached + 0.3 * em) continue;
    pen.fillText(text, middle, foot + 0.75 * em);
    reached = middle + half;
  }
  pen.font = `${em}px ${look.font}`;
  pen.fillStyle = look.colors.ink;
  if (square) pen.fillText(x.label, px(0.5), foot + em * (numbered(x) ? 1.75 : 0.7), box.width);
  else pen.fillText(x.label, (px(1) + size.width) / 2, foot - 0.5 * em);
  const longest = Math.max(0, ...y.ticks.map(([, text]) => text.length));
  pen.rotate(-Math.PI / 2);
  const beside = box.left - em * (1 + 0.45 * longest);
  pen.fillText(y.label, -py(0.5), Math.max(beside, 0.6 * em), box.height);
}
