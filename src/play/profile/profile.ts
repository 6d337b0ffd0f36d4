import { InputError } from "../../engine/errors.js";
import { rulesNamed } from "../../engine/games.js";
import type { Rules } from "../../engine/rules.js";
import { dateOf } from "../../library/daily.js";
import {
  type Game,
  hasBegun,
  isInProgress,
  isOver,
  type Slot,
  type Standing,
  slotName,
  type Variant,
  variantOf,
} from "../game/game.js";
import { lenderTo, wasHelped } from "../game/help.js";
import { DEFAULT_SETTINGS } from "../game/settings.js";
import {
  balanceOf,
  dailyWinOf,
  type Result,
  resultOf,
  type Statistics,
  statisticsOf,
} from "../game/statistics.js";
import {
  makePreferences,
  makeResult,
  makeSavedGame,
  type Preferences,
  parsePreferences,
  parseResult,
  parseSavedGame,
  parseStoredGame,
} from "./formats.js";
import { Store } from "./store.js";

const SETTINGS_FILE = "settings.json";
const RESULTS_FILE = "results.jsonl";
const gameFile = (slot: Slot): string => `${slotName(slot)}.json`;
const slotsOf = ({ rules, vegas }: Variant): Slot[] => [
  { rules, vegas },
  { rules, vegas, isApart: true },
];
const everySlotOf = (rules: Rules): Slot[] => [{ rules }, { rules, vegas: true }].flatMap(slotsOf);

/** One player's settings, saved games and results. Other windows may share them. */
export class Profile {
  private readonly store: Store;
  /** This window's game, and the text that it last wrote for one. */
  private current: Game | undefined;
  private written: string | undefined;
  /** The games whose help is known to be among the results. */
  private readonly noted = new Set<string>();

  constructor(
    readonly player: string,
    folder: string,
  ) {
    this.store = new Store(folder);
  }

  /** Messages about damaged files and failed writes. Each is given once. */
  takeNotices(): string[] {
    return this.store.notices.splice(0);
  }

  /** Writes in the middle of a game, which a full disk must not end. A failure becomes a notice. */
  attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.store.notices.push(`Not saved: ${error.message}`);
    }
  }

  preferences(): Preferences {
    return this.store.read(SETTINGS_FILE, parsePreferences) ?? DEFAULT_SETTINGS;
  }

  prefer(changes: Partial<Preferences>): void {
    this.store.write(SETTINGS_FILE, makePreferences({ ...this.preferences(), ...changes }));
  }

  results(): Result[] {
    return this.store.readJournal(RESULTS_FILE, parseResult);
  }

  statistics(): Statistics {
    return statisticsOf(this.resultsToNow(), dateOf(new Date()));
  }

  standingOf(game: Game): Standing {
    const results = this.resultsToNow();
    const others = results.filter(({ id }) => id !== game.id);
    const waiting = game.isApart && this.savedGame(variantOf(game));
    const variant = { game: game.rules.name, vegas: game.vegas };
    const { daily } = game.origin;
    return {
      balance: game.vegas ? balanceOf(others, variant) : 0,
      isFirst: !others.some((result) => result.game.startsWith(game.rules.game)),
      hasGameWaiting: !!waiting && isInProgress(waiting),
      dailyWin: daily === undefined ? undefined : dailyWinOf(results, variant, daily),
      today: dateOf(new Date()),
    };
  }

  /** Whether the game is helped, or another of the same cards has been, in any window. */
  isHelped(game: Game): boolean {
    if (game.helped) return true;
    const results = this.results();
    const names = new Set(results.map((result) => result.game));
    // Results before version 3 do not tell of help until the game has ended.
    const saved = [...names]
      .flatMap((name) => lenderTo(game.rules, name) ?? [])
      .flatMap(everySlotOf)
      .flatMap((slot) => this.savedGame(slot) ?? []);
    return wasHelped(game, [...results, ...saved.map((each) => resultOf(each, "helped"))]);
  }

  /** With the Vegas games in progress as they stand, since the balance counts them. */
  private resultsToNow(): Result[] {
    const results = this.results();
    const names = new Set(results.flatMap(({ game, vegas }) => (vegas ? game : [])));
    const inProgress = [...names]
      .flatMap((name) => rulesNamed(name) ?? [])
      .flatMap((rules) => slotsOf({ rules, vegas: true }))
      .flatMap((slot) => this.savedGame(slot) ?? []);
    return [...results, ...inProgress.map((game) => resultOf(game, "dealt"))];
  }

  /** The slot that was last open, or else the other of its variant, if a game is saved there. */
  lastSlot(): Slot | undefined {
    const { lastGame } = this.preferences();
    const rules = rulesNamed(lastGame?.replace(/(-vegas)?(-daily)?$/, "") ?? "");
    const last = rules && everySlotOf(rules).find((slot) => slotName(slot) === lastGame);
    return last && (this.savedGame(last) ? last : this.filledSlot(last));
  }

  /** The variant's own slot if a game is saved there, or else its daily deal's. */
  filledSlot(variant: Variant): Slot | undefined {
    return slotsOf(variant).find((slot) => this.savedGame(slot));
  }

  savedGame(slot: Slot): Game | undefined {
    return this.store.read(gameFile(slot), (text) => parseSavedGame(slot, text));
  }

  /**
   * Makes this the game in progress. Those of its slot that it replaces, in the file or in this
   * window, have ended if they were begun.
   */
  open(game: Game): void {
    const saved = this.savedGame(game);
    const replaced = new Map([saved, this.current].map((each) => [each?.id, each]));
    for (const old of replaced.values()) {
      if (!old || old.id === game.id || slotName(old) !== slotName(game)) continue;
      this.noteHelp(old);
      if (isInProgress(old)) this.record(old, old.isApart ? "lapsed" : "abandoned");
    }
    if (saved?.id !== game.id) this.record(game, "dealt");
    this.save(game);
  }

  /** Keeps a game in progress, or records a win and lets the game go. */
  save(game: Game): void {
    this.current = game;
    this.noteHelp(game);
    if (isOver(game) && hasBegun(game))
      this.record({ ...game, helped: this.isHelped(game) }, "won");
    const file = gameFile(game);
    // Reading first sets aside a file that has been damaged since, and refuses a newer one.
    const stored = this.store.read(file, parseStoredGame);
    if (isOver(game)) {
      if (stored?.id === game.id) this.store.remove(file);
    } else {
      const text = makeSavedGame(game);
      this.store.write(file, text);
      this.written = text;
    }
    // A daily deal that was only looked at is not the game to come back to.
    const lastGame = slotName(hasBegun(game) ? game : variantOf(game));
    if (this.preferences().lastGame !== lastGame) this.prefer({ lastGame });
  }

  /** Saves the clock, unless another window has saved since: an idle one must not undo its moves. */
  leave(game: Game): void {
    const stored = this.store.read(gameFile(game), parseStoredGame);
    if (stored && stored.text === this.written && !isOver(game)) this.save(game);
  }

  private noteHelp(game: Game): void {
    if (!game.helped || this.noted.has(game.id)) return;
    const isNoted = this.results().some(({ id, event }) => id === game.id && event === "helped");
    if (!isNoted) this.record(game, "helped");
    this.noted.add(game.id);
  }

  private record(game: Game, event: Result["event"]): void {
    this.store.append(RESULTS_FILE, [makeResult(resultOf(game, event))]);
  }
}
