// Works out the signatures, and writes them to data/signatures.json. Given names, it only prints those.
//   npx tsx scripts/sign.ts [NAME...]
import { Argument, Command } from "commander";
import { print } from "../src/commands/shared/output.js";
import { dataPath, SIGNATURES_FILE } from "../src/files/shipped.js";
import { replaceFile } from "../src/files/write.js";
import { SIGNED, type Signed, signatureFor } from "./signatures/behaviour.js";

async function main(names: Signed[]): Promise<void> {
  const signatures: Record<string, string> = {};
  for (const name of names.length > 0 ? names : SIGNED) signatures[name] = await signatureFor(name);
  const text = JSON.stringify(signatures, null, 2);
  if (names.length === 0) replaceFile(dataPath(SIGNATURES_FILE), `${text}\n`);
  print(text);
}

await new Command("sign")
  .addArgument(new Argument("[name...]").choices(SIGNED))
  .action(main)
  .parseAsync();
