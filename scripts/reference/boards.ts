import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { readBoard } from "../../src/commands/shared/position.js";
import { dealPosition, parseDeal } from "../../src/engine/deals.js";
import { InputError } from "../../src/engine/errors.js";
import { parseRules } from "../../src/engine/games.js";
import { positionKey } from "../../src/engine/position.js";
import { BUDGETS } from "../../src/solver/budget.js";
import { solvePosition } from "../../src/solver/choose.js";
import { type Findings, readTable } from "./findings.js";

/** `result` is `won`, `lost`, `same-as` a deal or a file, or `refused` with words of the message. */
type Expectation = Record<"file" | "game" | "result" | "detail", string>;

/** Boards named for their deals, as king-albert-1.txt and klondike-pysol-1.txt are. */
export function checkDealVectors(folder: string): Findings {
  const expectations = readdirSync(folder).map((file) => {
    const [, game = file, deal = ""] = /^(.+?)-((?:pysol-)?\d+)\.txt$/.exec(file) ?? [];
    return { file, game, result: "same-as", detail: deal.replace("-", ":") };
  });
  return checkEach(folder, expectations);
}

export function checkBoards(table: string): Findings {
  return checkEach(dirname(table), readTable<keyof Expectation>(table));
}

function checkEach(folder: string, expectations: readonly Expectation[]): Findings {
  const faults = expectations.flatMap((expected) => {
    const fault = faultOrRefusal(folder, expected);
    return fault ? `${expected.file}, as ${expected.game}, ${fault}` : [];
  });
  return { checked: expectations.length, faults };
}

function faultOrRefusal(folder: string, expected: Expectation): string | undefined {
  try {
    return faultIn(folder, expected);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The message starts with the path, whose words must not pass for the cause.
    const cause = error.message.replace(join(folder, expected.file), "");
    const names = cause.toLowerCase().includes(expected.detail.toLowerCase());
    return expected.result === "refused" && names ? undefined : `is refused${cause}`;
  }
}

function faultIn(folder: string, expected: Expectation): string | undefined {
  const { file, game, result, detail } = expected;
  const rules = parseRules(game);
  const position = readBoard(rules, join(folder, file));
  if (result === "refused") return "is not refused";
  if (result === "same-as") {
    const other = detail.includes(".")
      ? readBoard(rules, join(folder, detail))
      : dealPosition(rules, parseDeal(detail));
    return positionKey(position) === positionKey(other) ? undefined : `differs from ${detail}`;
  }
  const { verdict } = solvePosition(rules, position, { budget: BUDGETS.deep });
  return verdict === result ? undefined : `is ${verdict}, not ${result}`;
}
