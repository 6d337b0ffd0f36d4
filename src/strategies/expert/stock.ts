// A set of stock cards is a word with one bit for each *slot*: a card's place in a whole pass.
// Playouts are too hot for engine/talon.ts, so this follows a draw on masks, and is tested against it.

const highest = (slots: number): number => (slots === 0 ? 0 : 1 << (31 - Math.clz32(slots)));

/** The card after each of these: a carry runs across the slots that are empty. */
const following = (slots: number, stock: number): number => (~stock + (slots << 1)) & stock;

/** The first card of each draw, in a pass whose draws end on `aligned`. */
const leading = (aligned: number, stock: number): number =>
  following(aligned, stock) | (stock & -stock);

/** The cards on which a fresh pass's full draws end, once the one in `slot` is taken. */
export function alignedAfter(slot: number, aligned: number, stock: number): number {
  return (aligned & (slot - 1)) | (leading(aligned, stock) & (-2 * slot));
}

/** The cards that draws alone can bring to the top, once the one in `slot` is taken. */
export function drawableAfter(slot: number, aligned: number, stock: number): number {
  let inStep = leading(aligned, stock);
  while ((inStep & slot) === 0) inStep = following(inStep, stock);
  const thisPass = highest(stock & (slot - 1)) | (inStep & (-2 * slot));
  return thisPass | alignedAfter(slot, aligned, stock) | highest(stock ^ slot);
}
