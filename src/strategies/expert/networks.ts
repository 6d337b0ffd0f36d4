import { limitsPasses, type Rules } from "../../engine/rules.js";
import { Network } from "./judge.js";
import draw1 from "./weights/draw1.js";
import draw3 from "./weights/draw3.js";
import vegas1 from "./weights/vegas1.js";
import vegas3 from "./weights/vegas3.js";

export const STORED_NETWORKS = { draw1, draw3, vegas1, vegas3 };

export type NetworkName = keyof typeof STORED_NETWORKS;

const unpacked: Partial<Record<NetworkName, Network>> = {};

/** The network of the nearest of the four rule sets that have their own. */
export function networkFor(rules: Rules): Network {
  const name = `${limitsPasses(rules) ? "vegas" : "draw"}${rules.draw === 1 ? 1 : 3}` as const;
  unpacked[name] ??= Network.from(STORED_NETWORKS[name]);
  return unpacked[name];
}
