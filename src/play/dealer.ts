import { randomInt, randomUUID } from "node:crypto";
import { dateOf } from "../daily.js";
import { shippedDailyDeals, type WinnableDeal, winnableDeals } from "../data.js";
import { type Deal, MAX_DEAL } from "../engine/deals.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import type { Ask } from "./adviser/questions.js";
import { dealtGame, type Game, newGame, type Origin } from "./game/game.js";
import { gameSettingsOf, type Settings } from "./game/settings.js";
import type { Profile } from "./profile/profile.js";

/** Which game the player wants. "resume" is the rule set's saved game, if it has one. */
export type Order = { readonly rules: Rules } & (
  | { readonly kind: "resume" | "new" | "winnable" | "daily" }
  | { readonly kind: "deal"; readonly deal: Deal }
  | { readonly kind: "board"; readonly start: Position }
);

/** Finds the games that a player orders. */
export class Dealer {
  constructor(
    private readonly profile: Profile,
    private readonly ask: Ask,
    private readonly listOf: (rules: Rules) => WinnableDeal[] | undefined = winnableDeals,
  ) {}

  async fill(order: Order, settings: Settings): Promise<Game> {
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
        return this.profile.savedGame(rules) ?? winnable();
      case "daily": {
        const daily = dateOf(new Date());
        const saved = this.profile.savedGame(rules);
        if (saved?.origin.daily === daily) return saved;
        const deal = shippedDailyDeals(rules).get(daily) ?? (await this.ask("daily", rules, daily));
        return dealt({ deal, daily });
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
