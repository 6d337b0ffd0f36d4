import { Chalk } from "chalk";
import { expect, test } from "vitest";
import { showCard } from "../../../src/engine/cards.js";
import { MAIN_RULE_SETS } from "../../../src/engine/games.js";
import { showScreens } from "../../../src/play/learn/page.js";
import { TOPICS } from "../../../src/play/learn/topics.js";
import { Emulator, SIZES } from "../support.js";

test.each(SIZES)(
  "at $width by $height each lesson fits, with its cards marked on the table",
  async (size) => {
    const screen = { size, display: { colours: 256, ascii: false } };
    const style = { width: size.width - 1, ascii: false, chalk: new Chalk({ level: 1 }), screen };
    const pages = MAIN_RULE_SETS.flatMap((rules) => [
      ...TOPICS.guide(rules),
      ...TOPICS.tips(rules),
    ]);
    const lessons = pages.filter(({ blocks }) => blocks[0].game);
    expect(lessons.length).toBeGreaterThan(50);
    const terminal = new Emulator(size);
    for (const page of lessons) {
      const [lines] = showScreens(page, style);
      await terminal.write(`\x1b[2J\x1b[H${lines.join("\r\n")}\r\n[more]`);
      expect(terminal.lines[0]).toContain(page.title);
      expect(terminal.text).not.toMatch(/^ +1: /m);
      for (const { card } of page.blocks[0].moves.filter(({ kind }) => kind !== "draw")) {
        expect(terminal.text).toContain(`╔${showCard(card)}`);
      }
    }
  },
);
