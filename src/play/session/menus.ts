// What the menu and the other boxes hold.
import { MAIN_RULE_SETS, VEGAS_RULE_SETS } from "../../engine/games.js";
import { counted } from "../../text.js";
import { finishingLine } from "../game/endings.js";
import { positionOf, slotName, type Variant, variantOf } from "../game/game.js";
import { showRules } from "../game/rulebook.js";
import {
  cycled,
  gameSettingsOf,
  onlyDrags,
  SETTINGS,
  type Settings,
  showChoice,
} from "../game/settings.js";
import { isSameVariant, type Tally } from "../game/statistics.js";
import {
  MOUSE_NEEDS,
  showScoreLine,
  showStatistics,
  showVariant,
  showWin,
  withSuits,
} from "../game/words.js";
import { wrapped } from "../layout/geometry.js";
import { mostLines, type PanelRow, widestLine } from "../layout/panel.js";
import { RESERVE_KEYS } from "../layout/table.js";
import { another, atStake, dealTyped, granting, wishing } from "./dealing.js";
import { askFor } from "./hints.js";
import { settled } from "./moves.js";
import { closed, type OpenPanel, opening, type State, type Wish } from "./state.js";

export interface MenuItem extends PanelRow {
  readonly choose?: (state: State) => State;
}

export type Contents = readonly [title: string, rows: readonly MenuItem[]];

const GAP: MenuItem = { text: "" };
const plainRows = (lines: readonly string[]): MenuItem[] => lines.map((text) => ({ text }));

export function contentsOf(state: State, panel: OpenPanel): Contents {
  const { player, game, settings, statistics } = state;
  switch (panel.name) {
    case "menu":
      return ["Menu", menuRows(state)];
    case "settings":
      return ["Settings", settingRows(settings)];
    case "keys":
      return ["Keys", keyRows(state)];
    case "rules":
      return [`The rules of ${showVariant(game)}`, ruleRows(state)];
    case "statistics":
      return [`Statistics: ${player}`, plainRows(statistics ? showStatistics(statistics) : [""])];
    case "deal":
      return ["Deal number", dealRows(panel.typed)];
    case "confirm":
      return confirmation(state, panel.wish);
  }
}

const VARIANTS: readonly Variant[] = [
  ...MAIN_RULE_SETS.map((rules) => ({ rules })),
  ...VEGAS_RULE_SETS.map((rules) => ({ rules, vegas: true })),
];

function menuRows({ game, size }: State): MenuItem[] {
  const own = variantOf(game);
  const isListed = VARIANTS.some((variant) => slotName(variant) === slotName(own));
  const gameRow = (variant: Variant): MenuItem =>
    slotName(variant) === slotName(game)
      ? { text: showVariant(variant), value: "playing", choose: closed }
      : {
          text: showVariant(variant),
          choose: (state) => granting(state, { ...variant, kind: "resume" }),
        };
  const deals = (text: string, kind: "new" | "winnable" | "daily"): MenuItem => ({
    text,
    choose: (state) => wishing(state, another(state, kind)),
  });
  const opens = (text: string, panel: OpenPanel): MenuItem => ({
    text,
    choose: (state) => opening(state, panel),
  });
  const rows: MenuItem[] = [
    { text: "Continue", choose: closed },
    deals("New deal", "new"),
    deals("Winnable deal", "winnable"),
    deals("Daily deal", "daily"),
    { text: "Restart", choose: (state) => wishing(state, { kind: "restart" }) },
    opens("Deal number", { name: "deal", typed: "", row: 2 }),
    GAP,
    ...(isListed ? VARIANTS : [...VARIANTS, own]).map(gameRow),
    GAP,
    opens("Settings", { name: "settings", row: 0 }),
    opens("Statistics", { name: "statistics", row: 0 }),
    opens("Rules", { name: "rules", row: 0 }),
    opens("Keys", { name: "keys", row: 0 }),
    { text: "Quit", choose: (state) => ({ ...state, quitting: true }) },
  ];
  return rows.length <= mostLines(size) ? rows : rows.filter((row) => row !== GAP);
}

function settingRows(settings: Settings): MenuItem[] {
  const rows = SETTINGS.map(
    (setting): MenuItem => ({
      text: setting.title,
      value: showChoice(settings[setting.name]).padStart("standard".length),
      choose: (state) => withSettings(state, cycled(state.settings, setting)),
    }),
  );
  return [...rows, GAP, { text: "Done", choose: closed }];
}

function withSettings(state: State, settings: Settings): State {
  const { game } = state;
  const next = { ...state, settings };
  const finishes = settings.autoComplete && finishingLine(game.rules, positionOf(game));
  return finishes ? settled(closed(next)) : next;
}

function dealRows(typed: string): MenuItem[] {
  return [
    { text: "Type a number such as 5, or pysol:5." },
    GAP,
    { text: `Deal ${typed}_`, choose: (state) => dealTyped(state, typed) },
    { text: "Cancel", choose: closed },
  ];
}

function confirmation(state: State, wish: Wish): Contents {
  const grant = (sure: State): State => granting(sure, wish);
  if (atStake(state, wish) === "waiting") {
    return [
      "Give up your other game?",
      [
        { text: `You have a game of ${showVariant(state.game)} in progress.` },
        GAP,
        { text: "Go back to it", choose: (sure) => granting(sure, another(sure, "resume")) },
        { text: "Give it up", choose: grant },
      ],
    ];
  }
  const isRestart = wish.kind === "restart";
  return [
    isRestart ? "Restart this game?" : "Give up this game?",
    [
      { text: isRestart ? "Your moves will be lost." : "It is still in progress." },
      GAP,
      { text: "Keep playing", choose: closed },
      { text: isRestart ? "Restart it" : "Give it up", choose: grant },
      { text: "Review it first", choose: (sure) => askFor(closed(sure), "review") },
    ],
  ];
}

/** Wrapped here, since a panel scrolls by rows. */
function ruleRows({ game, size }: State): MenuItem[] {
  const paragraphs = [
    ...showRules(game.rules, game.vegas),
    `For a guided game and tips: solitaire learn ${game.rules.game}`,
  ];
  const width = Math.min(widestLine(size), 72);
  const lines = paragraphs.flatMap((text) => ["", ...wrapped(withSuits(text), width)]);
  return plainRows(lines.slice(1));
}

const KEY_WIDTH = 12;

/** What `?` shows. A click on a row presses its key. */
function keyRows({ game: { rules }, settings, lacksMouse }: State): MenuItem[] {
  const { clickSetting, doubleClickMoves } = gameSettingsOf(rules);
  const click = settings[clickSetting] ? "Click" : doubleClickMoves && "Two clicks";
  const rightButton = lacksMouse || onlyDrags(rules, settings) ? "" : "; or the right button";
  const hasStock = rules.draw > 0;
  const keys: [shown: string | false, meaning: string, key?: string][] = [
    [!lacksMouse && click, "send a card to its best place"],
    [!lacksMouse && "Drag", "move a card or a run"],
    [lacksMouse && "No mouse", MOUSE_NEEDS],
    ["Arrows", "move; Up and Down take more or less of a run"],
    ["Enter", "pick up, put down; twice for the best place"],
    [`1-${rules.layout.heights.length}`, "the same for a column: 3 5 moves from 3 to 5"],
    [hasStock && "W or 0", "the same for the waste", "w"],
    [rules.layout.reserve > 0 && RESERVE_KEYS, "the same for the reserve, as its cards show"],
    ["F", "put the card on its foundation", "f"],
    ["S", `send up every safe card${rightButton}`, "s"],
    [hasStock && "Space or D", "draw, or turn the waste over", "d"],
    ["U", "undo", "u"],
    ["R", "redo", "r"],
    ["H", "hint; Enter then plays it", "h"],
    ["V", "review: find the move that lost the game", "v"],
    ["P", "play the solution out", "p"],
    ["N", "new deal", "n"],
    ["T", "try a deal that can be won", "t"],
    ["L", "learn the rules", "l"],
    ["M or Esc", "menu; Esc first puts a held card back", "m"],
    ["Q", "quit; the game is saved", "q"],
  ];
  return keys.flatMap(([shown, meaning, key]) =>
    shown ? { text: shown.padEnd(KEY_WIDTH) + meaning, key } : [],
  );
}

function showWins({ played, won, helped, streak }: Tally): string[] {
  const wins = `Won ${won + helped} of ${counted(played, "game")}`;
  if (helped === 0) return [`${wins}, streak ${streak}.`];
  return [
    `${wins}, ${helped} with help.`,
    `Without help: ${counted(won, "win")}, streak ${streak}.`,
  ];
}

export function winContents({ game, settings, statistics }: State): Contents {
  const played = { game: game.rules.name, vegas: game.vegas };
  const tally = statistics?.tallies.find((each) => isSameVariant(each, played));
  const lines = [
    showWin(game),
    ...showScoreLine(game, settings),
    ...(tally ? showWins(tally) : []),
    statistics && game.origin.daily && `Daily streak: ${counted(statistics.dailyStreak, "day")}.`,
  ].flatMap((line) => line || []);
  return [
    "♠ ♥ Well played ♦ ♣",
    [
      ...plainRows(lines),
      GAP,
      { text: "N deals again.", key: "n" },
      { text: "M opens the menu.", key: "m" },
    ],
  ];
}
