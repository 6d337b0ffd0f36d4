import { Command, CommanderError } from "commander";
import { EXIT, reportError, WRITES_TO_TERMINAL } from "./commands/shared/output.js";
import { InputError } from "./engine/errors.js";
import { errorCode, fileError } from "./files/failure.js";
import { packageVersion } from "./files/shipped.js";
import { quote } from "./text.js";

interface CommandModule {
  readonly register: (program: Command) => void;
}

/** By their headings in the help. Each is loaded only when it is needed, so that the program starts fast. */
const COMMANDS: Readonly<Record<string, Record<string, () => Promise<CommandModule>>>> = {
  "Study a position:": {
    solve: () => import("./commands/solve.js"),
    hint: () => import("./commands/hint.js"),
    advise: () => import("./commands/advise.js"),
    verify: () => import("./commands/verify.js"),
    deal: () => import("./commands/deal.js"),
    rules: () => import("./commands/rules.js"),
  },
  "Play:": {
    play: () => import("./commands/play.js"),
    learn: () => import("./commands/learn.js"),
  },
  "Measure win rates:": {
    survey: () => import("./commands/survey.js"),
    simulate: () => import("./commands/simulate.js"),
    report: () => import("./commands/report.js"),
    merge: () => import("./commands/merge.js"),
    reproduce: () => import("./commands/reproduce.js"),
  },
  "Check verdicts and solvers:": {
    compare: () => import("./commands/compare.js"),
    audit: () => import("./commands/audit.js"),
    check: () => import("./commands/check.js"),
    bench: () => import("./commands/bench.js"),
  },
  "Build your own game:": {
    winnable: () => import("./commands/winnable.js"),
    daily: () => import("./commands/daily.js"),
    serve: () => import("./commands/serve.js"),
  },
};

async function main(args: readonly string[]): Promise<void> {
  const program = new Command("solitaire")
    .description(
      "Prove Klondike, King Albert and related deals won or lost, study them, and play them.",
    )
    .version(packageVersion())
    .addHelpText("after", "\nExample:\n  solitaire solve klondike 5 --draw 3")
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .hook("preSubcommand", (_, command) => checkFlagValues(command, args));
  const all = Object.entries(COMMANDS).flatMap(([heading, group]) =>
    Object.entries(group).map(([name, load]) => ({ heading, name, load })),
  );
  const named = all.filter(({ name }) => name === args[0]);
  for (const { heading, load } of named.length > 0 ? named : all) {
    (await load()).register(program.commandsGroup(heading));
  }
  program.commandsGroup("Help:").helpCommand(true);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    process.exitCode = EXIT.badInput;
    // With no command at all, Commander has already printed the help.
    if (error.code === "commander.help") return;
    const cause = error.message
      .replace(/^error: /, "")
      .replace(/\n/g, " ")
      .replace(/\.$/, "");
    const help = named.length > 0 ? `solitaire ${args[0]} --help` : "solitaire --help";
    reportError(new InputError(`${cause}; see ${help}`));
  }
}

/** Commander would take the next flag for the value of one that has none, as in `--out --json`. */
function checkFlagValues({ options }: Command, args: readonly string[]): void {
  for (const [index, flag] of args.entries()) {
    const next = args[index + 1] ?? "";
    if (flag === "--") return;
    if (!options.some(({ long, required }) => required && long === flag)) continue;
    if (!/^(--[a-z]|--$|-[hV]$)/i.test(next)) continue;
    throw new InputError(
      `${flag} needs a value, and ${quote(next)} is a flag: give the value, or if that is it, write ${flag}=VALUE`,
    );
  }
}

if (!WRITES_TO_TERMINAL) process.on("SIGHUP", () => undefined);
// A reader that has had enough, as `head` has, is no failure.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") reportError(fileError(error, "write", "standard output"));
  process.exit();
});
process.stderr.on("error", () => undefined);

// Not awaited: in the bundle, the modules that this loads import from this one.
main(process.argv.slice(2)).catch(reportError);
