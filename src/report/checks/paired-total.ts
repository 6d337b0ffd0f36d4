import { withCommas } from "../../text.js";

/** One measurement of two searches, summed over the cases for which both have it. */
export class PairedTotal {
  before = 0;
  after = 0;
  pairs = 0;
  /** The second search's sum over the cases that the first lacks. */
  private unpaired = 0;

  add(before: number | undefined, after: number | undefined): void {
    if (after === undefined) return;
    if (before === undefined) {
      this.unpaired += after;
      return;
    }
    this.before += before;
    this.after += after;
    this.pairs++;
  }

  grewByOver(percent: number): boolean {
    return this.after * 100 > this.before * (100 + percent);
  }

  /** "1,200 → 900 (-25.0%)", or the second sum alone if there is nothing to set it against. */
  show(showValue: (value: number) => string = showWhole): string {
    const { before, after } = this;
    if (this.pairs === 0) return showValue(this.unpaired);
    const both = `${showValue(before)} → ${showValue(after)}`;
    if (before === after || before === 0) return both;
    const percent = (Math.abs(after / before - 1) * 100).toFixed(1);
    return `${both} (${after < before ? "-" : "+"}${percent}%)`;
  }

  toJSON(): object {
    const { before, after, pairs } = this;
    return { before, after, pairs };
  }
}

function showWhole(value: number): string {
  return withCommas(Math.round(value));
}
