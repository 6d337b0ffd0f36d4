// What a caller or a file of JSON gives may be anything.
import { quote } from "../text.js";

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A caller's value, fit to stand in a message. It never looks inside one, which may be of any depth. */
export function showValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : quote(String(value));
}
