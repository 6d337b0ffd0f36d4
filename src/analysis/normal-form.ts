import { isNextUp, whyIllegal } from "../engine/legality.js";
import { type Move, toColumn, toFoundation } from "../engine/moves.js";
import { play } from "../engine/play.js";
import type { Column, Position } from "../engine/position.js";
import { buildsOn, isRun, limitsPasses, type Rules } from "../engine/rules.js";
import { comesRound, talonOf } from "../engine/talon.js";
import { isUseless } from "../solver/line/safe.js";
import { planOf } from "../solver/line/spell.js";
import type { Plan } from "../solver/line/step.js";

/** What a position is searched as. It has the same verdict, and neighbouring positions share it. */
interface NormalForm {
  readonly position: Position;
  /** The steps that lead to it. Any plan that wins it may follow them. */
  readonly approach: Plan;
}

/**
 * Sends up every safe card, empties the columns that could be filled again, and turns the stock back
 * to its start if draws could come round again at no cost.
 */
export function normalFormOf(rules: Rules, start: Position): NormalForm {
  const line: Move[] = [];
  let position = start;
  for (;;) {
    const move = safeMove(rules, position) ?? emptyingMove(rules, position);
    if (!move) break;
    line.push(move);
    position = play(rules, position, move);
  }
  let { columns, stock, waste } = position;
  if (!limitsPasses(rules) && comesRound(position, rules.draw))
    [stock, waste] = [talonOf(position), []];
  // Only where any card may fill a column do neighbours differ by the columns' order.
  if (rules.emptyColumnTakes === "any") columns = [...columns].sort(byBottomCard);
  return { position: { ...position, columns, stock, waste }, approach: planOf(rules, start, line) };
}

const byBottomCard = (a: Column, b: Column): number => (a.cards[0] ?? -1) - (b.cards[0] ?? -1);

/** Moves the lowest whole column that can go onto a host. The same run can always move back. */
function emptyingMove(rules: Rules, position: Position): Move | undefined {
  if (rules.emptyColumnTakes !== "any") return undefined;
  const tops = position.columns.map(({ cards }) => cards.at(-1));
  for (const { cards } of [...position.columns].sort(byBottomCard)) {
    const [card] = cards;
    if (card === undefined || !isRun(rules, cards)) continue;
    const hosts = tops.flatMap((top) =>
      top !== undefined && buildsOn(rules, card, top) ? top : [],
    );
    if (hosts.length === 0) continue;
    const move = toColumn(card, tops.indexOf(Math.min(...hosts)));
    if (whyIllegal(rules, position, move) === undefined) return move;
  }
  return undefined;
}

/** Sends up the lowest card that is not needed as a host: whatever builds on it can go up too. */
function safeMove(rules: Rules, position: Position): Move | undefined {
  const { columns, reserve, cells, foundations } = position;
  const free = reserve.concat(
    cells,
    columns.flatMap(({ cards }) => cards.slice(-1)),
  );
  const safe = free.filter(
    (card) => isNextUp(position, card) && isUseless(rules, card, foundations),
  );
  return safe.length > 0 ? toFoundation(Math.min(...safe)) : undefined;
}
