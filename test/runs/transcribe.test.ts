import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseDealSet } from "../../src/runs/deals/deal-set.js";
import { JournalWriter } from "../../src/runs/journal.js";
import { Ledger, transcribe } from "../../src/runs/transcribe.js";
import { scratchFolder } from "../support/cli.js";
import { row } from "../support/runs.js";

function begin(deals, saved = []) {
  const journal = new JournalWriter(join(scratchFolder(), "journal"));
  onTestFinished(() => journal.close());
  const ledger = new Ledger(parseDealSet(deals));
  for (const each of saved) if (each.verdict !== "unsettled") ledger.enter(each);
  const [over, giveUp] = [new AbortController(), new AbortController()];
  const written = [];
  const timing = { over: over.signal, giveUp: giveUp.signal };
  const isWhole = transcribe({ saved, journal, ledger }, (each) => written.push(each), timing);
  const finish = (rows) => {
    journal.append(rows);
    for (const each of rows) ledger.enter(each);
  };
  return { finish, written, over, giveUp, isWhole };
}

test("rows are written during the run, but none past a deal that is still to do", async () => {
  const saved = [row(2), row(3, "unsettled"), row(6), row(7, "unsettled")];
  const { finish, written, over, isWhole } = begin("1-9", saved);
  const expectSoon = (rows) => vi.waitFor(() => expect(written).toEqual(rows), 10_000);
  finish([row(4), row(1)]);
  await expectSoon([row(1), row(2)]);
  finish([row(9), row(3, "lost")]);
  const firstFour = [row(1), row(2), row(3, "lost"), row(4)];
  await expectSoon(firstFour);
  over.abort();
  expect(await isWhole).toBe(true);
  expect(written).toEqual([...firstFour, row(6), row(7, "unsettled"), row(9)]);
});

test.each([
  [100, true],
  [20_000, false],
])(
  "told to give up with %i rows behind a hard deal, it writes them all: %s",
  async (count, all) => {
    const { finish, written, over, giveUp, isWhole } = begin("0-20000");
    finish(Array.from({ length: count }, (_, index) => row(index + 1)));
    over.abort();
    giveUp.abort();
    expect(await isWhole).toBe(all);
    expect(written.length === count).toBe(all);
  },
);
