import { expect, test } from "vitest";
import { atPlace, InputError } from "../../src/engine/errors.js";

test.each([
  [{}, "bad"],
  [{ textLine: 1 }, "line 1: bad"],
  [{ source: "a\n", textLine: 3 }, "a\\u000a: line 3: bad"],
  [{ source: "a", line: 1200, textLine: 1 }, "a, line 1,200: bad"],
  [{ source: "a", line: 4, entry: "board 2", textLine: 3 }, "a, line 4: board 2: line 3: bad"],
  [{ within: "deal 5" }, "in deal 5, bad"],
])("the message has the place %j", (place, message) => {
  expect(new InputError("bad", place)).toMatchObject({ message, reason: "bad", place });
});

test("a refusal gains the place around it, until it names its source", () => {
  const refuse = () => {
    throw new InputError("bad", { textLine: 3 });
  };
  const inFile = () => atPlace({ source: "a", line: 4 }, refuse);
  expect(() => atPlace({ source: "b", entry: "entry 1" }, inFile)).toThrow(
    /^a, line 4: line 3: bad$/,
  );
});
