import { randomInt, randomUUID } from "node:crypto";
import { type Deal, MAX_DEAL } from "../engine/deals.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { shippedDailyDeals, type WinnableDeal, winnableDeals } from "../files/shipped.js";
import { dateOf } from "../library/daily.js";
import {
  dealtGame,
  type Game,
  newGame,
  type Origin,
  startOf,
  type Variant,
  variantOf,
} from "./game/game.js";
import { gameSettingsOf, type Settings } from "./game/settings.js";
import type { Profile } from "./profile/profile.js";
import type { Ask } from "./searches/questions.js";

/** Which game the player wants. "resume" is the slot's saved game, if it has one. */
export type Order = Variant &
  (
    | { readonly kind: "new" | "winnable" | "daily" }
    | { readonly kind: "resume"; readonly isApart?: boolean | undefined }
    | { readonly kind: "deal"; readonly deal: Deal }
    | { readonly kind: "board"; readonly start: Position }
  );

/** The same cards, as a new game. */
export function orderAgain(game: Game): Order {
  const { deal } = game.origin;
  if (deal === undefined) return { ...variantOf(game), kind: "board", start: startOf(game) };
  return { ...variantOf(game), kind: "deal", deal };
}

/** Finds the games that a player orders. */
export class Dealer {
  constructor(
    private readonly profile: Profile,
    private readonly ask: Ask,
    private readonly listOf: (rules: Rules) => WinnableDeal[] | undefined = winnableDeals,
  ) {}

  async fill(order: Order, settings: Settings): Promise<Game> {
    const game = { ...(await this.find(order, settings)), vegas: order.vegas };
    return {
      ...game,
      helped: this.profile.isHelped(game),
      standing: this.profile.standingOf(game),
    };
  }

  private async find(order: Order, settings: Settings): Promise<Game> {
    const { rules } = order;
    const dealt = (origin: Origin & { deal: Deal }): Game => dealtGame(randomUUID(), rules, origin);
    const winnable = async (): Promise<Game> => dealt(await this.winnable(rules, settings));
    const shuffled = (): Game => dealt({ deal: String(randomInt(MAX_DEAL + 1)) });
    const { dealsFromList } = gameSettingsOf(rules);
    switch (order.kind) {
      case "deal":
        return dealt({ deal: order.deal });
      case "board":
        return newGame(randomUUID(), rules, {}, order.start);
      case "winnable":
        return winnable();
      case "new":
        return dealsFromList && settings.winnableOnly ? winnable() : shuffled();
      case "resume":
        return this.profile.savedGame(order) ?? winnable();
      case "daily": {
        const daily = dateOf(new Date());
        // A profile of version 1 kept no daily deal apart.
        const saved = [true, undefined]
          .map((isApart) => this.profile.savedGame({ ...variantOf(order), isApart }))
          .find((game) => game?.origin.daily === daily);
        if (saved) return saved;
        const deal = shippedDailyDeals(rules).get(daily) ?? (await this.ask("daily", rules, daily));
        return { ...dealt({ deal, daily }), isApart: true };
      }
    }
  }

  /** One from the list that the player has not had, or else one found by reshuffling. */
  private async winnable(rules: Rules, { difficulty }: Settings): Promise<WinnableDeal> {
    const results = this.profile.results();
    const wanted = difficulty === "any" && results.length === 0 ? "easy" : difficulty;
    const had = new Set(results.filter(({ game }) => game === rules.name).map(({ deal }) => deal));
    const list = (gameSettingsOf(rules).dealsFromList && this.listOf(rules)) || [];
    const left = list.filter(
      (entry) => !had.has(entry.deal) && (wanted === "any" || entry.difficulty === wanted),
    );
    if (left.length === 0) return this.ask("reshuffle", rules, wanted);
    return left[randomInt(left.length)] as WinnableDeal;
  }
}

/** What `play` starts with, on the screen or in the line game. */
export interface Launch {
  readonly profile: Profile;
  /** The profile's, with whatever the command line changes for this once. */
  readonly settings: Settings;
  readonly order: Order;
}
