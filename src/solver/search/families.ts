import type { Support, Supporting } from "../../engine/support.js";

/** Rule sets that share their weights. Rules take those of the first family that supports them. */
export interface Family<Name extends string> extends Supporting {
  readonly name: string;
  readonly weights: Record<Name, number>;
}

/** From a table with a row for each weight, and a column for each of the supports in turn. */
export function familiesOf<Name extends string>(
  table: Readonly<Record<Name, readonly number[]>>,
  supports: Readonly<Record<string, Support>>,
): Family<Name>[] {
  const rows = Object.entries<readonly number[]>(table);
  return Object.entries(supports).map(([name, support], column) => {
    const weights = Object.fromEntries(rows.map(([weight, values]) => [weight, values[column]]));
    return { name, support, weights: weights as Record<Name, number> };
  });
}
