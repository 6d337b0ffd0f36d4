export { InputError } from "./engine/errors.js";
export type { BoardFormat } from "./engine/formats/board.js";
export type { Order } from "./engine/order.js";
export type { RuleFile } from "./engine/rule-file.js";
export type { Advice, Choice } from "./library/choices.js";
export * from "./library/functions.js";
export type {
  IllegalMove,
  Mistake,
  MostCards,
  Move,
  Moves,
  Pile,
  Solution,
} from "./library/moves.js";
export type { Column, Game, Position, PositionInput, View } from "./library/position.js";
export type { Options } from "./library/request.js";
export type { Deadlocks, StuckCard, Why } from "./library/why.js";
export type { Verdict } from "./solver/prove.js";
export type { Difficulty } from "./strategies/difficulty.js";
