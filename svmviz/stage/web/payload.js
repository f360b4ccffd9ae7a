// Reads the packets that payload.py writes.

const ARRAY_TYPES = { B: Uint8Array, f: Float32Array, d: Float64Array };
const utf8 = new TextDecoder();

export function unpack(bytes) {
  let end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const head = JSON.parse(utf8.decode(bytes.subarray(4, end)));
  const blobs = head.sizes.map((size) => {
    end += size;
    return bytes.subarray(end - size, end);
  });
  return { head, blobs };
}

export function decode(bytes) {
  const { head, blobs } = unpack(bytes);
  // Blobs arrive unaligned, so each is copied before it is viewed as numbers.
  const revive = (value) =>
    value?.blob === undefined
      ? value
      : new ARRAY_TYPES[value.type](new Uint8Array(blobs[value.blob]).buffer);
  for (const mark of head.panels.flatMap((panel) => panel.marks)) {
    for (const name in mark) mark[name] = revive(mark[name]);
  }
  if (head.tips) head.tips.columns = head.tips.columns.map(revive);
  return head;
}

export function sameBytes(a, b) {
  if (a?.length !== b.length) return false;
  for (let i = 0; i < b.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

// A field of a mark is either one value for all its items or one for each.
export const entry = (field, index) => (typeof field === "number" ? field : field[index]);
export const itemAt = (mark, index) => (mark.ids ? mark.ids[index] : index);
export const indexOfItem = (mark, item) => (mark.ids ? mark.ids.indexOf(item) : item);
