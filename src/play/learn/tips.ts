import { MAIN_RULE_SETS } from "../../engine/games.js";
import type { Rules } from "../../engine/rules.js";
import { effectOf, type TipEffect, type TipWorth, tipWorth } from "../../files/shipped.js";
import { tipSetOf, tipsFor } from "../../strategies/simple/tips.js";
import { withCommas } from "../../text.js";
import { courseOf } from "./course.js";
import { boardAt, type Example, solveAt } from "./lessons.js";
import type { Block, Page } from "./page.js";

interface Trial {
  readonly rules: Rules;
  readonly worths: readonly TipWorth[];
}

const EFFECT_HEADINGS: Readonly<Record<TipEffect, string>> = {
  helps: "Helpful",
  "does nothing": "No measurable effect",
  "does harm": "Harmful",
};

/** Each of the game's tips, whichever rule sets it is for, with its example; then a summary. */
export function tipPages(asked: Rules, worthOf = tipWorth): Page[] {
  const { tips } = tipSetOf(asked);
  const trials = MAIN_RULE_SETS.filter(({ game }) => game === asked.game).map((rules) => ({
    rules,
    worths: worthOf(rules),
  }));
  const pages = courseOf(asked).tips.flatMap(({ text, example }, index): Page[] => {
    const number = index + 1;
    const name = `${asked.gameTitle} tip ${number}`;
    const scope = tipsFor(asked).has(number) ? "" : ` This tip is not for ${asked.title}.`;
    const blocks = [{ text: text + scope }, { rows: showWorth(number, trials) }];
    return [
      { title: `${name}: ${tips[index]?.title}`, blocks },
      { title: `${name}: an example`, blocks: exampleBlocks(example) },
    ];
  });
  const method = {
    text: "A simple program played the same deals with all the tips, and with each left out in turn. A tip's worth is the change in its wins per 100 games, with a 95% margin. A person who knows when to break a rule may get more from it.",
  };
  const summary = [method, ...trials.map(summaryOf)];
  return [...pages, { title: `What the ${asked.gameTitle} tips are worth`, blocks: summary }];
}

function exampleBlocks(example: Example): Block[] {
  return [
    boardAt(example, example.follows, example.ignores),
    { text: `${example.story} ${showProof(example)}` },
    solveAt(example, "--each-move"),
  ];
}

function showProof({ rules, follows, ignores, ignoredVerdict }: Example): string {
  const good = follows === "draw" ? "a draw" : follows;
  const other = ignoredVerdict === "lost" ? "is lost" : "also";
  return `In ${rules.title}, this can be won after ${good}, and ${other} after ${ignores}. To check:`;
}

function showWorth(number: number, trials: readonly Trial[]): string[] {
  const sentences = trials.flatMap(({ rules, worths }) =>
    worths
      .filter(({ tip }) => tip === number)
      .map((worth) => {
        const { points, margin } = worth;
        const change = `${points > 0 ? "+" : ""}${points.toFixed(2)} wins per 100 games`;
        return `In ${rules.title} it ${effectOf(worth)}: ${change} (margin ${margin.toFixed(2)}).`;
      }),
  );
  return sentences.length > 0 ? sentences : ["Its worth has not been measured."];
}

function summaryOf({ rules, worths }: Trial): Block {
  const groups = Object.entries(EFFECT_HEADINGS).map(([effect, heading]) => {
    const numbers = worths.filter((worth) => effectOf(worth) === effect).map(({ tip }) => tip);
    const list = `${numbers.length > 1 ? "tips" : "tip"} ${numbers.join(", ")}`;
    return `${heading}: ${numbers.length > 0 ? list : "none"}.`;
  });
  const [first] = worths;
  if (!first) return { heading: rules.title, text: "Not measured." };
  return { heading: `${rules.title}, on ${withCommas(first.deals)} deals`, text: groups.join(" ") };
}
