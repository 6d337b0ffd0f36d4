// A strategy of a user's own, whose every choice turns on all that it is given.
import { createHash } from "node:crypto";

/** @type {(start: { game: string, random: () => number }) => (view: { moves: string[] }) => string | null} */
export default ({ game, random }) =>
  (view) => {
    const hash = createHash("sha256").update(JSON.stringify([game, view, random()]));
    return view.moves[hash.digest().readUInt32BE() % view.moves.length] ?? null;
  };
