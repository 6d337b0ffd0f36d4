import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { stepThrough } from "../../../src/play/learn/pager.js";

test.each([
  ["Enter goes to the end", "\r\n \r", "ONE TWO THREE"],
  ["q stops at once", "\rQ\r", "ONE TWO"],
  ["other keys do nothing", "x\x1b[A\rq", "ONE TWO"],
  ["b goes back at once, but not before the first page", "b\rbq", "ONE ONE TWO ONE"],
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
