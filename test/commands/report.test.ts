import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, ROOT, scratchFolder, solitaire } from "../support/cli.js";
import { edit, row, snapshot, textOf, writeRun } from "../support/runs.js";

function withTwoRuns() {
  const cwd = scratchFolder();
  writeRun(join(cwd, "a"), "1-2", [row(1), row(2, "lost")]);
  writeRun(join(cwd, "b"), "1-2", [row(1), row(2)]);
  return { cwd, run: (words) => solitaire(words.split(" "), { cwd }) };
}

test("one run's report is its report.md, with the path to its chart", () => {
  const { cwd, run } = withTwoRuns();
  const saved = textOf(cwd, "a", "report.md");
  expect(run("report a").stdout).toBe(
    saved.replace("(chart.svg)", "(a/chart.svg)").replace(/\n<!--.*-->\n$/, ""),
  );
});

test("several runs are charted in characters, or with --out in a file", () => {
  const { cwd, run } = withTwoRuns();
  expect(run("report a b").stdout).toMatch(/1 \|█{25}·{25}\| 50.0% won\n2 \|█{50}\| 100.0% won/);
  expect(run("report a b --out both").stdout).toContain("(both/chart.svg)");
  expect(snapshot(join(cwd, "both"))).toEqual({
    "chart.svg": expect.stringMatching(/^<svg/),
    "report.md": expect.stringContaining("(chart.svg)"),
  });
});

test("what is not a run, or would lose its own report, is refused", () => {
  const { cwd, run } = withTwoRuns();
  writeFileSync(join(cwd, "report.md"), "mine");
  expectRefusal(run("report a b --out ."), /holds another report/);
  expectRefusal(run("report a nowhere"), /nowhere does not exist/);
  expectRefusal(run("report a b --out a"), /a holds a run with its own report/);
});

const V1 = join(ROOT, "test", "commands", "fixtures", "report-v1");

test.each(["run", "several"])("a report of %s with no mark is kept under another name", (name) => {
  const { cwd, run } = withTwoRuns();
  const out = join(cwd, "out");
  for (const file of ["report.md", "chart.svg"]) cpSync(join(V1, name, file), join(out, file));
  edit(out, "report.md", (text) => text.replace("\n\n", "\n\nMy notes.\n\n"));
  writeFileSync(join(out, "report.old.md"), "mine");
  const before = snapshot(out);
  expect(run("report b --out out").stderr).toMatch(/report.md .* is kept as out.report.old-2.md/);
  expect(run("report a --out out")).toMatchObject({ status: 0, stderr: "" });
  expect(snapshot(out)).toEqual({
    "report.md": expect.stringContaining("won 50.0%"),
    "chart.svg": textOf(cwd, "a", "chart.svg"),
    "report.old.md": "mine",
    "report.old-2.md": before["report.md"],
    "chart.old.svg": before["chart.svg"],
  });
});

test.each([
  ["report.md", (text) => `My notes.\n${text}`],
  ["report.md", (text) => text.replace("## Method", "## My method")],
  ["report.md", (text) => `${text}\nMy notes.\n`],
  ["chart.svg", (text) => text.replace("Budget for each deal", "Nodes")],
])("an edit of %s outlives a resume and a report (%#)", (name, change) => {
  const { cwd, run } = withTwoRuns();
  edit(join(cwd, "a"), name, change);
  const edited = textOf(cwd, "a", name);
  expectRefusal(run("report a --out a"), new RegExp(`move a.${name}`));
  expect(run("survey klondike --deals 1-3 --out a").stderr).toMatch(/the report is left as it is/);
  expect(textOf(cwd, "a", name)).toBe(edited);
});

test("other line ends are no edit", () => {
  const { cwd, run } = withTwoRuns();
  edit(join(cwd, "a"), "report.md", (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`);
  expect(run("report a --out a")).toMatchObject({ status: 0, stderr: "" });
});

test("a user's own report and chart are both kept", () => {
  const { cwd, run } = withTwoRuns();
  mkdirSync(join(cwd, "mine"));
  writeFileSync(join(cwd, "mine", "report.md"), "# My thesis\n");
  writeFileSync(join(cwd, "mine", "chart.svg"), "<svg/>");
  expectRefusal(run("report a --out mine"), /holds another report/);
  expect(snapshot(join(cwd, "mine"))).toEqual({
    "report.md": "# My thesis\n",
    "chart.svg": "<svg/>",
  });
});
