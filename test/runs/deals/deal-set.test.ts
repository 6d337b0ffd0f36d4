import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareDeals, MAX_SET_SIZE, parseDealSet } from "../../../src/runs/deals/deal-set.js";

describe("parseDealSet", () => {
  test.each([
    ["7", "7"],
    ["1-100,250,300-310", "1-100,250,300-310"],
    ["pysol:3,10,9,PySol:1-pysol:2,9", "9-10,pysol:1-3"],
    [" 1 – 3 ; 5 6,", "1-3,5-6"],
    ["007", "7"],
    ["2147483647,pysol:1", "2147483647,pysol:1"],
    ["pysol:99999999999999999998-99999999999999999999", undefined],
  ])("reads %s", (text, canonical = text) => {
    expect(parseDealSet(text).text).toBe(canonical);
  });

  test.each([
    ["10-1", /backwards: give 1-10/],
    ["pysol:9-2", /backwards: give pysol:2-9/],
    ["0-2147483647", /2,147,483,648 deals is over the limit of 10,000,000/],
    ["pysol:1-99999999999999999999", /over the limit/],
    ["1-99999999999", /there is no deal/],
    ["1-10,000", /thousands separators/],
    ["1-pysol:5", /mixes/],
    ["1-", /both ends/],
    ["-5", /both ends/],
    ["1-2-3", /both ends/],
    ["1.5", /not a deal/],
    ["", /no deals/],
  ])("refuses %j", (text, message) => {
    expect(() => parseDealSet(text)).toThrow(message);
  });

  test("keeps apart deals that a double would round together", () => {
    const huge = (last) => `pysol:9999999999999999999${last}`;
    const set = parseDealSet([huge(7), huge(1), "5", huge(3), huge(4)].join());
    expect([...set]).toEqual(["5", huge(1), huge(3), huge(4), huge(7)]);
    expect([1, 2, 4, 7].map((last) => set.indexOf(huge(last)))).toEqual([1, -1, 3, 4]);
  });

  test("holds the largest set without listing it", () => {
    const set = parseDealSet(`1-${MAX_SET_SIZE},5-50`);
    expect([set.size, set.at(MAX_SET_SIZE - 1)]).toEqual([MAX_SET_SIZE, String(MAX_SET_SIZE)]);
  });
});

test("a set and its shards agree with a plain sorted list", () => {
  const range = fc.tuple(
    fc.constantFrom("", "pysol:"),
    fc.integer({ min: 1, max: 120 }),
    fc.nat(9),
  );
  const universe = ["", "pysol:"].flatMap((kind) =>
    Array.from({ length: 130 }, (_, index) => `${kind}${index + 1}`),
  );
  fc.assert(
    fc.property(fc.array(range, { minLength: 1 }), fc.nat(6), (ranges, lastShard) => {
      const named = ranges.flatMap(([kind, first, more]) =>
        Array.from({ length: more + 1 }, (_, step) => `${kind}${first + step}`),
      );
      const sorted = universe.filter((deal) => named.includes(deal));
      const set = parseDealSet(ranges.map(([kind, a, b]) => `${kind}${a}-${a + b}`).join(","));
      expect([...set]).toEqual(sorted);
      expect([...new Set(named)].sort(compareDeals)).toEqual(sorted);
      expect(parseDealSet([...named].join()).text).toBe(set.text);
      for (let index = 0; index <= lastShard; index++) {
        const shard = set.shard(index + 1, lastShard + 1);
        const expected = sorted.filter((_, place) => place % (lastShard + 1) === index);
        expect([...shard]).toEqual(expected);
        expect(universe.map(shard.indexOf)).toEqual(universe.map((deal) => expected.indexOf(deal)));
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("each numbering keeps its own ranges, in deal order, and Microsoft's make no set", () => {
  const set = parseDealSet("pysol:1,greenfelt:2147483645-2147483646,greenfelt:1,2147483647");
  expect(set.text).toBe("2147483647,greenfelt:1,greenfelt:2147483645-2147483646,pysol:1");
  expect([...set].toReversed().sort(compareDeals)).toEqual([...set]);
  expect(() => parseDealSet("microsoft:1-5")).toThrow(/give it as --boards/);
  expect(() => parseDealSet("greenfelt:1-pysol:5")).toThrow(/mixes two kinds/);
});
