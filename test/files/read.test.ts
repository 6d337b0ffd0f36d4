import { expect, test } from "vitest";
import { readLines } from "../../src/files/read.js";

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(chunks, 10)) lines.push(line);
  return lines;
}

test.each(["utf8", "utf16le"])("reads %s, wherever a read ends", async (encoding) => {
  const bytes = Buffer.from("\uFEFF9♦-3\r\ndraw\rhint\nquit", encoding);
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines = await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)]);
    expect(lines).toEqual(["9♦-3", "draw", "hint", "quit"]);
  }
});

test("a line with no end is reported at once", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(4096, "x");
  }
  expect(await readLines(endless(), 10).next()).toEqual({ done: false, value: undefined });
});

test("the lines after one that is too long are whole", async () => {
  const chunks = ["one\n0123456", "789AB", "CD\ntwo\n"].map((text) => Buffer.from(text));
  expect(await linesOf(chunks)).toEqual(["one", undefined, "two"]);
});
