import xterm from "@xterm/headless";
import { parseCard, rankOf, suitOf } from "../../src/engine/cards.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { parseRules } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import { makeLine } from "../../src/engine/moves.js";
import { Twister } from "../../src/engine/twister.js";
import { findGame } from "../../src/play/dealer.js";
import { dealtGame, newGame, positionOf, withMove, withMoves } from "../../src/play/game/game.js";
import { DEFAULT_SETTINGS } from "../../src/play/game/settings.js";
import { Profile } from "../../src/play/profile/profile.js";
import { replyTo, store } from "../../src/play/screen-game.js";
import { askHere } from "../../src/play/searches/questions.js";
import { firstState, update } from "../../src/play/session/update.js";
import { decodeInput } from "../../src/play/terminal/input.js";
import { paint } from "../../src/play/view/paint.js";
import { drawScreen } from "../../src/play/view/screen.js";
import { solvePosition } from "../../src/solver/choose.js";
import { scratchFolder } from "../support/cli.js";

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };

export const SIZES = [
  { width: 80, height: 24 },
  { width: 60, height: 20 },
];

export const scratchProfile = (folder = scratchFolder()) => new Profile("ada", folder);
export const cards = (text) => text.split(" ").filter(Boolean).map(parseCard);

export function dealt(name, deal, moves = "", id = `${name}/${deal}`) {
  return withMoves(dealtGame(id, parseRules(name), { deal }), parseLine(moves));
}

/**
 * A game from columns such as "9S | 8D 7C", where the cards before a bar are face down. Cards that
 * are not named are left out, apart from those under the foundations' tops.
 */
export function setUp(name, columns, { stock = "", waste = "", reserve = "", up = "" } = {}) {
  const rules = parseRules(name);
  const foundations = [0, 0, 0, 0];
  for (const card of cards(up)) foundations[suitOf(card)] = rankOf(card);
  const column = (_, index) => {
    const [faceUp, faceDown = ""] = (columns[index] ?? "").split("|").reverse();
    return { cards: cards(`${faceDown} ${faceUp}`), faceDown: cards(faceDown).length };
  };
  const piles = { stock: cards(stock), waste: cards(waste), reserve: cards(reserve), cells: [] };
  return newGame(
    "board",
    rules,
    {},
    { columns: rules.layout.heights.map(column), ...piles, foundations, pass: 1 },
  );
}

/** A winnable deal, played at random until it is proved lost. */
export function thrownAway() {
  const twister = new Twister(1);
  for (let game = dealt("klondike-draw3", "2"); ; ) {
    const moves = legalMoves(game.rules, positionOf(game));
    game = withMove(game, twister.pick(moves));
    if (solvePosition(game.rules, positionOf(game)).verdict === "lost") return game;
  }
}

/** A terminal emulator, read as a player would read it. */
export class Emulator {
  constructor(size) {
    this.xterm = new xterm.Terminal({
      cols: size.width,
      rows: size.height,
      allowProposedApi: true,
    });
  }

  write(text) {
    return new Promise((written) => this.xterm.write(text, written));
  }

  get lines() {
    const { rows, cols } = this.xterm;
    return Array.from({ length: rows }, (_, y) => this.line(y).translateToString(false, 0, cols));
  }

  get text() {
    return this.lines.join("\n");
  }

  /** Where some text first shows on the table. */
  find(text) {
    const y = this.lines.findIndex((line, row) => row > 0 && line.includes(text));
    if (y < 0) throw new Error(`${text} is not on the screen:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  cell({ x, y }) {
    return this.line(y).getCell(x);
  }

  line(y) {
    const { active } = this.xterm.buffer;
    return active.getLine(active.baseY + y);
  }

  /** A point in a column, found by its number. */
  column(number) {
    const y = this.lines.findIndex((line) => /^[ ▼]+1[ ▼]+2[ ▼]+3/.test(line));
    return { x: this.lines[y].indexOf(String(number)), y: y + 2 };
  }
}

/** The pure game, from a terminal's bytes to a terminal's screen. Time passes only when told to. */
export class Seat extends Emulator {
  time = 0;

  static async at(
    game,
    { width = 80, height = 24, colours = 256, ascii = false, profile, ...settings } = {},
  ) {
    const seat = new Seat({ width, height });
    seat.profile = profile;
    seat.display = { colours, ascii };
    seat.state = firstState("ada", { ...DEFAULT_SETTINGS, ...settings }, { width, height }, game);
    await seat.apply();
    return seat;
  }

  /** As the program starts: the game comes from a profile, which then keeps what is played. */
  static async open(profile, { rules, ...wanted }, options = {}) {
    const settings = profile.preferences();
    const asked = { kind: "deal", rules: parseRules(rules), ...wanted };
    const game = await findGame({ profile, settings, wanted: asked }, askHere);
    profile.open(game);
    return Seat.at(game, { ...settings, ...options, profile });
  }

  /** The words of a message or a panel, however they are wrapped. */
  get words() {
    return this.text.replace(/\s+/g, " ");
  }

  /** Clicks on each text in turn, and lets the work be done that it asks for. */
  async choose(...texts) {
    for (const text of texts) {
      await this.click(this.find(text));
      while (this.state.request) await this.answer();
    }
  }

  /** Types each key in turn, and lets the work be done that it asks for. */
  async press(keys) {
    for (const key of keys) {
      await this.type(key);
      while (this.state.request) await this.answer();
    }
  }

  get moves() {
    return makeLine(this.state.game.moves);
  }

  async apply(...events) {
    for (const event of events) {
      const before = this.state;
      this.state = update(before, event);
      if (this.profile) store(this.profile, before, this.state);
    }
    const picture = drawScreen(this.state);
    this.written = paint(this.picture, picture, this.display);
    this.picture = picture;
    await this.write(this.written);
  }

  type(bytes) {
    const { inputs, rest } = decodeInput(bytes);
    if (rest) inputs.push({ kind: "key", key: "escape" });
    return this.apply(...inputs.map((input) => ({ ...input, time: this.time })));
  }

  mouse(code, { x, y }, end = "M") {
    return this.type(`\x1b[<${code};${x + 1};${y + 1}${end}`);
  }

  async click(at, msLater = 1000) {
    this.time += msLater;
    await this.mouse(0, at);
    await this.mouse(0, at, "m");
  }

  async drag(from, to) {
    await this.mouse(0, from);
    await this.mouse(32, to);
    await this.mouse(0, to, "m");
  }

  wait(ms) {
    return this.apply(...Array(ms / 10).fill({ kind: "tick", ms: 10 }));
  }

  /** Lets the work that the state has asked for be done. */
  async answer() {
    const profile = this.profile ?? scratchProfile();
    await this.apply(await replyTo(this.state.request, this.state, profile, askHere));
  }

  resize(width, height) {
    this.xterm.resize(width, height);
    this.picture = undefined;
    return this.apply({ kind: "resize", size: { width, height } });
  }
}
