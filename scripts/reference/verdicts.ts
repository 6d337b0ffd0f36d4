import { basename } from "node:path";
import { readBaseline } from "../../src/batch/checks/baseline.js";
import { solveCases } from "../../src/batch/checks/cases.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseBoard } from "../../src/engine/formats/board.js";
import { parseRules } from "../../src/engine/games.js";
import { lineLength } from "../../src/engine/moves.js";
import { readRuleFile } from "../../src/files/rule-file.js";
import { type Case, showCase } from "../../src/report/checks/case.js";
import { readDealSet } from "../../src/runs/deals/deal-list.js";
import { BUDGETS, DEFAULT_MEMORY_MB } from "../../src/solver/budget.js";
import { countAfter, solvePosition, solverOf } from "../../src/solver/choose.js";
import { solveShortest } from "../../src/solver/shortest/shortest.js";
import { type Findings, readTable } from "./findings.js";

/** Enough for the hardest known case, and small enough that a broken search still ends. */
const BUDGET = 10_000_000;
/** More budget never lengthens a line, so each deck stops at the first of these that is enough. */
const SHORTEST_BUDGETS = [BUDGETS.deal, 100_000, 500_000, BUDGETS.hint, BUDGET];

/** A solver that gives up contradicts nothing, so it must also settle all that the other did. */
export async function checkVerdicts(path: string): Promise<Findings> {
  return check([...readBaseline(path).cases()].filter(({ verdict }) => verdict !== "unsettled"));
}

/** A rule file must be the rule set that it is named for, and its verdicts lie beside it. */
export async function checkRuleFile(path: string): Promise<Findings> {
  const rules = readRuleFile(path);
  if (rules.name !== basename(path, ".json"))
    return { checked: 1, faults: [`it is read as ${rules.name}`] };
  const { cases } = readBaseline(path.replace(/json$/, "csv"), { rules });
  return check([...cases()].filter(({ verdict }) => verdict !== "unsettled"));
}

export async function checkWinnableList(path: string): Promise<Findings> {
  const won = { rules: parseRules("klondike-draw1"), verdict: "won", effort: undefined } as const;
  const cases = Array.from(
    readDealSet(`@${path}`),
    (deal): Case => ({ ...won, deal, name: "", after: "", proof: "" }),
  );
  return check(cases);
}

async function check(cases: readonly Case[]): Promise<Findings> {
  const checked = await solveCases(cases, { budget: BUDGET, memoryMb: DEFAULT_MEMORY_MB });
  const faults = checked
    .filter(({ verdict, now }) => verdict !== now.verdict)
    .map((each) => `${showCase(each)} is ${each.verdict} there, and ${each.now.verdict} here`);
  return { checked: checked.length, faults };
}

/** Each row's `cards` went up in a replayed line, so the most is at least that. */
export function checkCounts(path: string): Findings {
  const rows = readTable<"game" | "deal" | "verdict" | "cards">(path);
  const faults = rows.flatMap(({ game, deal, verdict, cards }) => {
    const rules = parseRules(game);
    const position = dealPosition(rules, deal);
    const outcome = solvePosition(rules, position, { budget: BUDGET });
    const count = countAfter(rules, position, outcome, { budget: BUDGET });
    const agrees = verdict === "unsettled" || verdict === outcome.verdict;
    if (agrees && count.cards >= Number(cards)) return [];
    return `${game} ${deal} is ${verdict} with ${cards} up there, and ${outcome.verdict} with ${count.cards} here`;
  });
  return { checked: rows.length, faults };
}

export async function checkShortest(path: string): Promise<Findings> {
  const rows = readTable<"game" | "deck" | "length">(path);
  const faults = rows.flatMap(({ game, deck, length }, index) => {
    const rules = parseRules(game);
    const isMatched = SHORTEST_BUDGETS.some((budget) => {
      const outcome = solveShortest(solverOf(rules).search, rules, parseBoard(rules, deck), {
        budget,
      });
      return outcome.verdict === "won" && lineLength(outcome.line) <= Number(length);
    });
    return isMatched ? [] : `deck ${index + 1} has no line here of ${length} moves or fewer`;
  });
  return { checked: rows.length, faults };
}
