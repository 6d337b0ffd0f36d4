import { literatureRate, publishedFigures, winnableDeals } from "../../data.js";
import { limitsPasses, MAIN_RULE_SETS, RULE_SETS_OF, type Rules } from "../../engine/rules.js";
import { withCommas } from "../../text.js";
import { courseOf } from "./course.js";
import type { Block, Page } from "./page.js";

export function oddsPage(asked: Rules): Page {
  const isShown = (rules: Rules): boolean =>
    rules.name === asked.name ||
    MAIN_RULE_SETS.includes(rules) ||
    (rules.worryBack &&
      !limitsPasses(rules) &&
      (!limitsPasses(asked) || rules.draw === asked.draw));
  const ruleSets = RULE_SETS_OF[asked.game].filter(isShown);
  const rates = ruleSets.flatMap((rules) => {
    const rate = literatureRate(rules);
    return rate ? `${rules.title}: ${rate.percent.toFixed(1)}%` : [];
  });
  return {
    title: `The odds in ${asked.gameTitle}`,
    blocks: [
      {
        text: `Some deals cannot be won, however well you play. Here is how many can be, from ${publishedFigures().literature.source}:`,
      },
      { rows: rates },
      ...ruleSets.filter((rules) => !literatureRate(rules)).flatMap(ourCount),
      { text: courseOf(asked).humanOdds },
      { text: "To see how often a program wins by following the tips:" },
      { command: `solitaire simulate ${asked.name} --deals 1-1000 --strategy tips` },
    ],
  };
}

/** What the shipped list of winnable deals shows, if the rule set has one. */
function ourCount(rules: Rules): Block[] {
  const deals = winnableDeals(rules) ?? [];
  const last = Number(deals.at(-1)?.deal);
  if (deals.length === 0) return [];
  const share = `${withCommas(deals.length)} of deals 1 to ${withCommas(last)}`;
  const percent = ((100 * deals.length) / last).toFixed(1);
  const text = `They give no figure for ${rules.title} itself. Our solver has won ${share}, or ${percent}%.`;
  return [{ text }];
}
