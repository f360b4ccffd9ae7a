// Paints each kind of mark. `view` has the context `pen`, the plot's `box`, `px` and `py` from
// shares to pixels, and the `look`: colours, fills, font and scale.
import { clamp } from "./dom.js";
import { entry, indexOfItem } from "./payload.js";

const DASHES = { solid: [], dashed: [8, 6], dotted: [2, 4] };
const SIDES = { centre: [0, 0], above: [0, -1], right: [1, 0], left: [-1, 0], below: [0, 1] };

// Labels keep off the dots too, where there are no more than this.
const FEW_DOTS = 40;

export function paintSymbol(pen, { color, shape, fill }, radius, look) {
  pen.beginPath();
  const half = radius * (shape === "square" ? 0.88 : 0.8);
  if (shape === "square") pen.rect(-half, -half, 2 * half, 2 * half);
  else if (shape === "diamond") {
    for (const [x, y] of [SIDES.above, SIDES.right, SIDES.below, SIDES.left]) {
      pen.lineTo(1.2 * radius * x, 1.2 * radius * y);
    }
    pen.closePath();
  } else if (shape === "cross") {
    for (const slope of [1, -1]) {
      pen.moveTo(-half, -half * slope);
      pen.lineTo(half, half * slope);
    }
  } else pen.arc(0, 0, radius, 0, 2 * Math.PI);
  const open = shape === "ring" || shape === "cross";
  pen.lineWidth = open ? clamp(radius / 2.4, 1, 3 * look.scale) : clamp(radius / 4, 1, 3.5);
  pen.strokeStyle = look.colors[color];
  if (!open) {
    pen.fillStyle = look.colors.paper;
    pen.fill();
    pen.fillStyle = look.colors[color];
    pen.globalAlpha = look.fills[fill];
    pen.fill();
    pen.globalAlpha = 1;
  }
  pen.stroke();
  if (fill === "light" && !open) {
    pen.beginPath();
    pen.arc(0, 0, radius / 3, 0, 2 * Math.PI);
    pen.fill();
  }
}

// Stamping ready-made symbols is several times quicker than stroking a thousand paths.
function stampFor(style, radius, look) {
  const key = `${style.color} ${style.shape} ${style.fill} ${radius}`;
  if (!look.stamps.has(key)) {
    const side = 2 * Math.ceil((1.3 * radius + 3 * look.scale) * look.density);
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.setTransform(look.density, 0, 0, look.density, side / 2, side / 2);
    paintSymbol(pen, style, radius, look);
    look.stamps.set(key, pen.canvas.transferToImageBitmap());
  }
  return look.stamps.get(key);
}

function paintDots({ pen, px, py, look, dots }, mark) {
  const { density, scale } = look;
  const known = mark.styles.map(() => []);
  pen.resetTransform();
  for (let i = 0; i < mark.x.length; i++) {
    const [style, halves] = [entry(mark.style, i), Math.round(2 * scale * entry(mark.size, i))];
    known[style][halves] ??= stampFor(mark.styles[style], halves / 2, look);
    const stamp = known[style][halves];
    if (mark.id && mark.x.length <= FEW_DOTS) {
      dots.push({ x: px(mark.x[i]), y: py(mark.y[i]), width: halves });
    }
    const [x, y] = [px(mark.x[i]) * density, py(mark.y[i]) * density];
    pen.drawImage(stamp, Math.round(x - stamp.width / 2), Math.round(y - stamp.width / 2));
  }
}

export const barPitch = ({ box, panel }) => box.width / (panel.x.high - panel.x.low);
const barFoot = ({ py, panel }) => py(-panel.y.low / (panel.y.high - panel.y.low));

function paintBars(view, mark) {
  const { pen, px, py, look } = view;
  const [width, foot] = [clamp(0.72 * barPitch(view), 1.2, 46 * look.scale), barFoot(view)];
  const outlined = width > 5;
  for (let i = 0; i < mark.x.length; i++) {
    const { color, fill } = mark.styles[entry(mark.style, i)];
    const bar = [px(mark.x[i]) - width / 2, foot, width, py(mark.y[i]) - foot];
    if (!outlined && fill === "none") continue;
    pen.fillStyle = pen.strokeStyle = look.colors[color];
    pen.globalAlpha = outlined ? look.fills[fill] : Math.max(look.fills[fill], 0.65);
    pen.fillRect(...bar);
    pen.globalAlpha = 1;
    pen.lineWidth = 2 * look.scale;
    if (outlined) pen.strokeRect(...bar);
  }
}

// The [first, last] indices of each run of finite places.
function strokesOf({ x, y }) {
  const strokes = [];
  for (let first = 0, i = 0; i <= x.length; i++) {
    if (Number.isFinite(x[i] + y[i])) continue;
    if (i > first) strokes.push([first, i - 1]);
    first = i + 1;
  }
  return strokes;
}

function trace({ pen, px, py }, mark, strokes) {
  pen.beginPath();
  for (const [first, last] of strokes) {
    pen.moveTo(px(mark.x[first]), py(mark.y[first]));
    for (let i = first + 1; i <= last; i++) pen.lineTo(px(mark.x[i]), py(mark.y[i]));
  }
}

function paintArrowhead({ pen, px, py, look }, mark, tip, tail) {
  const [x, y] = [px(mark.x[tip]), py(mark.y[tip])];
  const [dx, dy] = [x - px(mark.x[tail]), y - py(mark.y[tail])];
  const angle = Math.atan2(dy, dx);
  const size = Math.min((6 + 2.4 * mark.width) * look.scale, 0.6 * Math.hypot(dx, dy));
  pen.beginPath();
  pen.moveTo(x, y);
  for (const turn of [-0.4, 0.4]) {
    pen.lineTo(x - size * Math.cos(angle + turn), y - size * Math.sin(angle + turn));
  }
  pen.fill();
}

function paintLines(view, mark) {
  const { pen, look } = view;
  const strokes = strokesOf(mark);
  pen.fillStyle = pen.strokeStyle = look.colors[mark.color];
  pen.lineJoin = "bevel";
  pen.lineWidth = mark.width * look.scale;
  pen.setLineDash(DASHES[mark.dash].map((length) => length * look.scale));
  if (mark.fill) {
    trace(view, mark, strokes);
    pen.globalAlpha = mark.fill;
    pen.fill("evenodd");
  }
  pen.globalAlpha = mark.opacity;
  // One stroke at a time: a single path that crosses itself often is slow to fill.
  for (const [first, last] of mark.width ? strokes : []) {
    trace(view, mark, [[first, last]]);
    pen.stroke();
    if (mark.arrow !== "none" && last > first) paintArrowhead(view, mark, last, last - 1);
    if (mark.arrow === "both" && last > first) paintArrowhead(view, mark, first, first + 1);
  }
}

// The pixel for each of the 256 levels.
function rampFor(stops, look) {
  const key = stops.join();
  if (!look.stamps.has(key)) {
    const pen = new OffscreenCanvas(256, 1).getContext("2d");
    const gradient = pen.createLinearGradient(0.5, 0, 255.5, 0);
    stops.forEach(([color, opacity], index) => {
      const mixed = `color-mix(in srgb, ${look.colors[color]} ${100 * opacity}%, ${look.colors.paper})`;
      gradient.addColorStop(index / (stops.length - 1), mixed);
    });
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 256, 1);
    look.stamps.set(key, new Uint32Array(pen.getImageData(0, 0, 256, 1).data.buffer));
  }
  return look.stamps.get(key);
}

const scratch = new OffscreenCanvas(1, 1).getContext("2d");

function paintImage({ pen, px, py, look }, mark) {
  const image = new ImageData(mark.columns, mark.levels.length / mark.columns);
  const [pixels, ramp] = [new Uint32Array(image.data.buffer), rampFor(mark.colors, look)];
  for (let i = 0; i < pixels.length; i++) pixels[i] = ramp[mark.levels[i]];
  Object.assign(scratch.canvas, { width: image.width, height: image.height });
  scratch.putImageData(image, 0, 0);
  const [left, bottom] = [px(mark.x[0]), py(mark.y[0])];
  const height = bottom - py(mark.y[1]);
  pen.imageSmoothingEnabled = mark.smooth || image.height > height;
  pen.scale(1, -1);
  pen.drawImage(scratch.canvas, left, -bottom, px(mark.x[1]) - left, height);
}

function paintLabels({ pen, px, py, box, look, taken, dots }, mark) {
  const [height, gap] = [look.em * 1.05, mark.gap * look.scale];
  pen.font = `${mark.bold ? 700 : 400} ${look.em}px ${look.font}`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: look.colors.paper, fillStyle: look.colors[mark.color] });
  pen.lineWidth = 3.5 * look.scale;
  const sides = mark.side === "centre" ? ["centre"] : [mark.side, "below", "right", "left"];
  mark.texts.forEach((text, i) => {
    const width = pen.measureText(text).width + 4;
    const spots = sides.map((side) => {
      const x = px(mark.x[i]) + SIDES[side][0] * (width / 2 + gap);
      const y = py(mark.y[i]) + SIDES[side][1] * (height / 2 + gap);
      return {
        x: clamp(x, box.left + width / 2, box.left + box.width - width / 2),
        y: clamp(y, box.top + height / 2, box.top + box.height - height / 2),
        width,
      };
    });
    const clear = (a, b) =>
      Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= height;
    const free = spots.filter((mine) => taken.every((other) => clear(mine, other)));
    const spot = free.find((mine) => dots.every((dot) => clear(mine, dot))) ?? free[0];
    if (!spot) return;
    taken.push(spot);
    pen.strokeText(text, spot.x, spot.y);
    pen.fillText(text, spot.x, spot.y);
  });
}

const PAINTERS = {
  Dots: paintDots,
  Bars: paintBars,
  Lines: paintLines,
  Image: paintImage,
  Labels: paintLabels,
};

export function paintMark(view, mark) {
  view.pen.save();
  PAINTERS[mark.kind](view, mark);
  view.pen.restore();
}

// Lights one item of a mark in the accent colour.
export function paintLit(view, mark, item) {
  const { pen, px, py, box, look } = view;
  const i = indexOfItem(mark, item);
  if (i < 0) return;
  pen.beginPath();
  if (mark.kind === "Dots") {
    pen.arc(px(mark.x[i]), py(mark.y[i]), (entry(mark.size, i) + 5) * look.scale, 0, 2 * Math.PI);
  } else if (mark.kind === "Bars") {
    const [width, top] = [clamp(barPitch(view), 6, 56 * look.scale), py(mark.y[i]) - 5];
    pen.rect(px(mark.x[i]) - width / 2, top, width, barFoot(view) + 5 - top);
  } else if (mark.kind === "Image") {
    const height = (py(mark.y[0]) - py(mark.y[1])) / (mark.levels.length / mark.columns);
    pen.rect(box.left, py(mark.y[0]) - (i + 1) * height, box.width, height);
  } else trace(view, mark, strokesOf(mark).slice(i, i + 1));
  pen.strokeStyle = look.colors.accent;
  pen.lineWidth = 3 * look.scale;
  pen.stroke();
}
