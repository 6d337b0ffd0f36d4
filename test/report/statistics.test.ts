import { expect, test } from "vitest";
import { pairedDifference, wilson, winInterval, zScore } from "../../src/report/statistics.js";

test.each([
  [0.9, 1.644854],
  [0.95, 1.959964],
  [0.999, 3.290527],
])("z at %f is %f", (confidence, z) => {
  expect(zScore(confidence)).toBeCloseTo(z, 6);
});

test("Wilson's interval, at the ends too", () => {
  expect(wilson(50, 100).low).toBeCloseTo(0.40383, 5);
  expect(wilson(0, 20)).toEqual({ low: 0, high: expect.closeTo(0.16113, 5) });
  expect(wilson(20, 20)).toEqual({ low: expect.closeTo(0.83887, 5), high: 1 });
  expect(wilson(0, 0)).toEqual({ low: 0, high: 1 });
});

test("the literature's counts for Draw 1 give its interval, 90.480% ± 0.116", () => {
  const { low, high } = winInterval({ won: 904_226, lost: 94_629, unsettled: 1145 });
  expect((low + high) * 50).toBeCloseTo(90.48, 2);
  expect((high - low) * 50).toBeCloseTo(0.116, 2);
});

test("a paired difference has Tango's interval and McNemar's exact p", () => {
  // With no pair that differs, the interval is ±z² / (n + z²).
  const alike = pairedDifference(0, 0, 50);
  expect([alike.points, alike.p]).toEqual([0, 1]);
  expect([alike.low, alike.high]).toEqual([expect.closeTo(-7.135, 3), expect.closeTo(7.135, 3)]);
  // With all the differences one way, its far end is Wilson's.
  const oneWay = pairedDifference(0, 5, 2000);
  expect([oneWay.points, oneWay.p]).toEqual([0.25, 0.0625]);
  expect(oneWay.high).toBeCloseTo(100 * wilson(5, 2000).high, 6);
  expect(oneWay.low).toBeGreaterThan(0);
  const mixed = pairedDifference(2, 8, 40);
  expect(mixed.p).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 10);
  expect(pairedDifference(8, 2, 40).low).toBeCloseTo(-mixed.high, 6);
  expect(pairedDifference(0, 3, 3).high).toBe(100);
  expect(pairedDifference(500_000, 500_000, 2e6).p).toBe(1);
});
