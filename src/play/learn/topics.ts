import { tipWorth } from "../../data.js";
import type { Rules } from "../../engine/rules.js";
import { courseOf } from "./course.js";
import { guidePages } from "./guide.js";
import { oddsPage } from "./odds.js";
import type { Page } from "./page.js";
import { tipPages } from "./tips.js";

/** In the order in which a beginner should read them. */
export const TOPICS = {
  rules: (rules: Rules): Page[] => [rulesPage(rules)],
  guide: guidePages,
  tips: (rules: Rules): Page[] => tipPages(rules, tipWorth),
  questions: questionPages,
  odds: (rules: Rules): Page[] => [oddsPage(rules)],
} as const;

export type Topic = keyof typeof TOPICS;

export const CONTENTS: Page = {
  title: "Learn to play",
  blocks: [
    {
      text: "For each game in turn, here are its rules, a guide to a first game, tips, questions and answers, and the odds. To go straight to one, name the game, the topic or both:",
    },
    { command: `solitaire learn [klondike|king-albert] [${Object.keys(TOPICS).join("|")}]` },
    {
      text: "A move is written as a card and where it goes: 9D-3 to column 3, or 7H-F to its foundation. When you type a card, T is ten, and C, D, H and S are clubs, diamonds, hearts and spades.",
    },
  ],
};

function rulesPage(rules: Rules): Page {
  const paragraphs = [
    "You win by moving all 52 cards to the four foundations. Each foundation takes one suit, in order from the Ace to the King.",
    "On the way, you sort cards in the columns. There a card may go on one that is one rank higher and of the other colour, such as the 9D on the TS. Cards in that order are a run. Only a column's top card can go to a foundation.",
    ...courseOf(rules).rules(rules),
    rules.worryBack
      ? "A foundation's top card may come back to a column. That is called worrying back."
      : "A card that has gone to a foundation stays there: there is no worrying back.",
  ];
  return { title: `The rules of ${rules.title}`, blocks: paragraphs.map((text) => ({ text })) };
}

const QUESTIONS_A_PAGE = 5;

function questionPages(rules: Rules): Page[] {
  const blocks = courseOf(rules).questions.map(([heading, text]) => ({ heading, text }));
  return Array.from({ length: Math.ceil(blocks.length / QUESTIONS_A_PAGE) }, (_, page) => ({
    title: `${page > 0 ? "More questions" : "Questions"} about ${rules.gameTitle}`,
    blocks: blocks.slice(page * QUESTIONS_A_PAGE, (page + 1) * QUESTIONS_A_PAGE),
  }));
}
