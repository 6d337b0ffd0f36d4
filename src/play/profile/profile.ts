import { dateOf } from "../../daily.js";
import { InputError } from "../../engine/errors.js";
import { RULE_SETS, type Rules } from "../../engine/rules.js";
import { type Game, hasBegun, isOver } from "../game/game.js";
import { DEFAULT_SETTINGS } from "../game/settings.js";
import { type Result, resultOf, type Statistics, statisticsOf } from "../game/statistics.js";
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
const gameFile = (rules: Rules): string => `${rules.name}.json`;

/** One player's settings, saved games and results. Other windows may share them. */
export class Profile {
  private readonly store: Store;
  /** This window's game, and the text that it last wrote for one. */
  private current: Game | undefined;
  private written: string | undefined;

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
    return statisticsOf(this.results(), dateOf(new Date()));
  }

  /** The rule set that was last open, if its game is still in progress. */
  lastRules(): Rules | undefined {
    const { lastGame } = this.preferences();
    const rules = RULE_SETS.find(({ name }) => name === lastGame);
    return rules && this.savedGame(rules) && rules;
  }

  savedGame(rules: Rules): Game | undefined {
    return this.store.read(gameFile(rules), (text) => parseSavedGame(rules, text));
  }

  /**
   * Makes this the game in progress. Those of its rule set that it replaces, in the file or in this
   * window, count as abandoned if they were begun.
   */
  open(game: Game): void {
    const saved = this.savedGame(game.rules);
    const replaced = new Map([saved, this.current].map((each) => [each?.id, each]));
    for (const old of replaced.values()) {
      if (!old || old.id === game.id || old.rules.name !== game.rules.name) continue;
      if (hasBegun(old) && !isOver(old)) this.record(old, "abandoned");
    }
    if (saved?.id !== game.id) this.record(game, "dealt");
    this.save(game);
  }

  /** Keeps a game in progress, or records a win and lets the game go. */
  save(game: Game): void {
    this.current = game;
    if (isOver(game) && hasBegun(game)) this.record(game, "won");
    const file = gameFile(game.rules);
    // Reading first sets aside a file that has been damaged since, and refuses a newer one.
    const stored = this.store.read(file, parseStoredGame);
    if (isOver(game)) {
      if (stored?.id === game.id) this.store.remove(file);
    } else {
      const text = makeSavedGame(game);
      this.store.write(file, text);
      this.written = text;
    }
    if (this.preferences().lastGame !== game.rules.name) this.prefer({ lastGame: game.rules.name });
  }

  /** Saves the clock, unless another window has saved since: an idle one must not undo its moves. */
  leave(game: Game): void {
    const stored = this.store.read(gameFile(game.rules), parseStoredGame);
    if (stored && stored.text === this.written && !isOver(game)) this.save(game);
  }

  private record(game: Game, event: Result["event"]): void {
    this.store.append(RESULTS_FILE, [makeResult(resultOf(game, event))]);
  }
}
