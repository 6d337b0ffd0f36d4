import { expect, test } from "vitest";
import { readLines } from "../../src/files/read.js";

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(chunks)) lines.push(line);
  return lines.filter(Boolean);
}

test.each(["utf8", "utf16le"])("reads %s, wherever a read ends", async (encoding) => {
  const bytes = Buffer.from("\uFEFF9♦-3\r\ndraw\rhint\nquit", encoding);
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)]);
    expect(lines).toEqual(["9♦-3", "draw", "hint", "quit"]);
  }
});

test("a line with no end is refused", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(4096, "x");
  }
  await expect(linesOf(endless())).rejects.toThrow(/over the limit of 50,000 characters/);
});
