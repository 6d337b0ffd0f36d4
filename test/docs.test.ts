import { execSync } from "node:child_process";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT, solitaire } from "./support/cli.js";
import { PAGES, read } from "./support/pages.js";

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
  expect(names).toHaveLength(20);
  for (const [, name] of names) {
    expect(read("docs/commands.md")).toContain(`| \`${name}`);
    expect(solitaire([name, "--help"]).stdout).toMatch(
      new RegExp(`Examples?:\\n  solitaire ${name}`),
    );
  }
});
