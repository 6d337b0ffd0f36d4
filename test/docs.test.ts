import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, scratchFolder, solitaire } from "./support/cli.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** The `solitaire` commands in a page's sh fences. Long or interactive ones are in text fences. */
function examplesOf(page) {
  const fences = [...read(page).matchAll(/^```sh\n(.*?)^```/gms)];
  return fences
    .flatMap(([, body]) => body.split("\n"))
    .filter((line) => line.startsWith("solitaire "));
}

/** Runs a line as a shell would, with its quotes, comment, pipes and redirection. */
function run(line, cwd) {
  const [pipeline, file] = line.replace(/\s+#.*/, "").split(" > ");
  let input = "";
  for (const command of pipeline.split(" | ")) {
    const [, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const result = solitaire(args, { cwd, input, env: { SOLITAIRE_HOME: join(cwd, "home") } });
    expect(result.status, `${command}\n${result.stderr}`).toBe(0);
    input = result.stdout;
  }
  if (file) writeFileSync(join(cwd, file), input);
}

describe("examples", () => {
  test.each(PAGES.filter((page) => examplesOf(page).length > 0))("%s", (page) => {
    const folder = scratchFolder();
    for (const line of examplesOf(page)) run(line, folder);
  });
});

test("every link between pages leads to something that the package holds", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  const pack = execSync("npm pack --dry-run --json --ignore-scripts", { cwd: ROOT, stdio: "pipe" });
  const packed = JSON.parse(pack)[0].files.map(({ path }) => join(path, sep));
  const isPacked = (link) => packed.some((path) => path.startsWith(join(link, sep)));
  expect(links.filter((link) => !isPacked(link))).toEqual([]);
});

test("the page of commands names each one, and each has help with an example", () => {
  const names = [...solitaire(["--help"]).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].filter(
    ([, name]) => name !== "solitaire",
  );
  expect(names).toHaveLength(17);
  for (const [, name] of names) {
    expect(read("docs/commands.md")).toContain(`| \`${name}`);
    expect(solitaire([name, "--help"]).stdout).toMatch(
      new RegExp(`Examples?:\\n  solitaire ${name}`),
    );
  }
});
