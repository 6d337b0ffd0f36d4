import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { stepThrough } from "../../../src/play/learn/page.js";

test.each([
  ["Enter goes to the end", "\n\n\n\n", "ONE TWO THREE"],
  ["q stops", "\nQ\n\n", "ONE TWO"],
  ["b goes back, but not before the first page", "b\n\nback\nq\n", "ONE ONE TWO ONE"],
  ["the end of input stops", "", "ONE"],
])("%s", async (_name, typed, seen) => {
  const output = new PassThrough({ encoding: "utf8" });
  await stepThrough([["ONE"], ["TWO"], ["THREE"]], Readable.from([typed]), output);
  expect(
    output
      .read()
      .match(/[A-Z]{3,}/g)
      .join(" "),
  ).toBe(seen);
});
