import { Option } from "commander";
import { InputError } from "../src/engine/errors.js";
import { quote } from "../src/text.js";

/** Shrinks every sample of a long study, for a trial. */
export function scaleOption(): Option {
  return new Option("--scale <share>", "the share of each sample to use")
    .default(1)
    .argParser((text: string): number => {
      if (Number(text) > 0 && Number(text) <= 1) return Number(text);
      throw new InputError(`--scale cannot be ${quote(text)}: give a share such as 0.01, up to 1`);
    });
}
