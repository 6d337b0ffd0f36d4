import type { Card } from "../../engine/cards.js";
import type { Move } from "../../engine/moves.js";
import type { WantedGame } from "../dealer.js";
import type { Game } from "../game/game.js";
import type { Settings } from "../game/settings.js";
import type { Statistics } from "../game/statistics.js";
import type { Point, Size } from "../layout/geometry.js";
import type { PileId } from "../layout/table.js";
import type { WayBack } from "../searches/questions.js";

/** What would end a game in progress. */
export type Wish = WantedGame | { readonly kind: "restart" };

export type OpenPanel = { readonly row: number } & (
  | { readonly name: "menu" | "settings" | "statistics" | "keys" | "rules" }
  | { readonly name: "deal"; readonly typed: string }
  | { readonly name: "confirm"; readonly wish: Wish }
);

/** Work that the state cannot do for itself. It is cancelled by being replaced or taken away. */
export type Request =
  | { readonly kind: "hint" | "solution" | "statistics" }
  /** `lead` is what the game has said, if the player did not ask. */
  | { readonly kind: "review"; readonly lead?: string }
  | { readonly kind: "deal"; readonly wanted: WantedGame };

export interface Cursor extends PileId {
  /** How many cards lie on the one that it points at. */
  readonly depth: number;
}

/** The mouse button, down on a card. */
export interface Grip {
  readonly card: Card;
  readonly from: Point;
  /** Where it has been dragged to, once it has moved. */
  readonly to?: Point;
}

export interface Message {
  readonly text: string;
  readonly tone: "plain" | "good" | "bad";
}

/** What goes on without the player. `ms` is the time since its last move, or since it began. */
export interface Animation {
  readonly kind: "finish" | "solution" | "celebration";
  readonly ms: number;
  /** Whether the game's last move is this animation's own, and so is shown in flight. */
  readonly moved: boolean;
}

/** All that is on the screen. */
export interface State {
  readonly player: string;
  readonly settings: Settings;
  readonly size: Size;
  readonly game: Game;
  readonly cursor: Cursor;
  /** The cursor stays hidden from a player who uses the mouse or the numbers. */
  readonly showsCursor: boolean;
  /** The clock stops while another window has the keyboard. */
  readonly focused: boolean;
  readonly lacksMouse: boolean;
  /** The card picked up by keys. */
  readonly held?: Card | undefined;
  readonly grip?: Grip | undefined;
  readonly lastClick?: (Grip & { readonly time: number }) | undefined;
  readonly hint?: Move | undefined;
  /** Whether the position is known to be lost. */
  readonly lost?: boolean | undefined;
  /** The review that has been given of this position. */
  readonly review?: WayBack | undefined;
  /** Whether N has been pressed once, over a game that it would end. */
  readonly confirmingNew?: boolean | undefined;
  readonly message?: Message | undefined;
  readonly animation?: Animation | undefined;
  readonly panel?: OpenPanel | undefined;
  readonly statistics?: Statistics | undefined;
  readonly request?: Request | undefined;
  readonly quitting?: boolean;
}

export function saying(state: State, text: string, tone: Message["tone"] = "plain"): State {
  return { ...state, message: { text, tone } };
}

export function opening(state: State, panel: OpenPanel): State {
  const request = panel.name === "statistics" ? { kind: panel.name } : undefined;
  const message = state.request ? undefined : state.message;
  return { ...state, panel, grip: undefined, request, message };
}

export function closed(state: State): State {
  return { ...state, panel: undefined };
}
