import { atPlace } from "../engine/errors.js";
import { jsonFrom } from "../engine/formats/input.js";
import { parseRules, withNames } from "../engine/games.js";
import { parseRuleFile } from "../engine/rule-file.js";
import type { Rules } from "../engine/rules.js";
import { isRecord } from "../engine/values.js";
import { readUserText } from "./read.js";

/** Room for a run.json, which holds its set of deals. */
const LIMIT_MB = 256;

export const isRuleFile = (game: string): boolean => /\.json$/i.test(game);

/** A run's run.json serves too, since it keeps its rule file whole. */
export function readRuleFile(path: string): Rules {
  const text = readUserText(path, /run\.json$/.test(path) ? LIMIT_MB : 1);
  return atPlace({ source: path }, () => {
    const json = jsonFrom(text);
    const isRun = isRecord(json) && "formatVersion" in json && "game" in json;
    const rules = isRun ? (json.rules ?? json.game) : json;
    return isRun && typeof rules === "string" ? parseRules(rules) : withNames(parseRuleFile(rules));
  });
}
