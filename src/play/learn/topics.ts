import type { Rules } from "../../engine/rules.js";
import { showRules } from "../game/rulebook.js";
import { courseOf } from "./course.js";
import { guidePages } from "./guide.js";
import { oddsPages } from "./odds.js";
import type { Page } from "./page.js";
import { tipPages } from "./tips.js";

/** In the order in which a beginner should read them. */
export const TOPICS = {
  rules: rulesPages,
  guide: guidePages,
  tips: tipPages,
  questions: questionPages,
  odds: oddsPages,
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

function rulesPages(rules: Rules): Page[] {
  const blocks = showRules(rules).map((text) => ({ text }));
  return [{ title: `The rules of ${rules.title}`, blocks }];
}

const QUESTIONS_A_PAGE = 5;

function questionPages(rules: Rules): Page[] {
  const blocks = courseOf(rules)
    .questions(rules)
    .map(([heading, text]) => ({ heading, text }));
  return Array.from({ length: Math.ceil(blocks.length / QUESTIONS_A_PAGE) }, (_, page) => ({
    title: `${page > 0 ? "More questions" : "Questions"} about ${rules.gameTitle}`,
    blocks: blocks.slice(page * QUESTIONS_A_PAGE, (page + 1) * QUESTIONS_A_PAGE),
  }));
}
