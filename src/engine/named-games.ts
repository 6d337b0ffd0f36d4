// The games that have a name. Their rule files are bundled, since the core reads no file.
import alphaStar from "../../data/rules/alpha-star.json" with { type: "json" };
import americanCanister from "../../data/rules/american-canister.json" with { type: "json" };
import bakersGame from "../../data/rules/bakers-game.json" with { type: "json" };
import beleagueredCastle from "../../data/rules/beleaguered-castle.json" with { type: "json" };
import britishCanister from "../../data/rules/british-canister.json" with { type: "json" };
import deltaStar from "../../data/rules/delta-star.json" with { type: "json" };
import eightOff from "../../data/rules/eight-off.json" with { type: "json" };
import fan from "../../data/rules/fan.json" with { type: "json" };
import foreCell from "../../data/rules/fore-cell.json" with { type: "json" };
import foreCellSameSuit from "../../data/rules/fore-cell-same-suit.json" with { type: "json" };
import freecell from "../../data/rules/freecell.json" with { type: "json" };
import freecell0Cells from "../../data/rules/freecell-0-cells.json" with { type: "json" };
import freecell1Cell from "../../data/rules/freecell-1-cell.json" with { type: "json" };
import freecell2Cells from "../../data/rules/freecell-2-cells.json" with { type: "json" };
import freecell3Cells from "../../data/rules/freecell-3-cells.json" with { type: "json" };
import freecell4Columns from "../../data/rules/freecell-4-columns.json" with { type: "json" };
import freecell5Columns from "../../data/rules/freecell-5-columns.json" with { type: "json" };
import freecell6Columns from "../../data/rules/freecell-6-columns.json" with { type: "json" };
import freecell7Columns from "../../data/rules/freecell-7-columns.json" with { type: "json" };
import kingAlbert from "../../data/rules/king-albert.json" with { type: "json" };
import klondike from "../../data/rules/klondike.json" with { type: "json" };
import northwestTerritory from "../../data/rules/northwest-territory.json" with { type: "json" };
import raglan from "../../data/rules/raglan.json" with { type: "json" };
import seahavenTowers from "../../data/rules/seahaven-towers.json" with { type: "json" };
import siegecraft from "../../data/rules/siegecraft.json" with { type: "json" };
import somerset from "../../data/rules/somerset.json" with { type: "json" };
import spanishPatience from "../../data/rules/spanish-patience.json" with { type: "json" };
import streetsAndAlleys from "../../data/rules/streets-and-alleys.json" with { type: "json" };
import stronghold from "../../data/rules/stronghold.json" with { type: "json" };
import thirtySix from "../../data/rules/thirty-six.json" with { type: "json" };
import trigon from "../../data/rules/trigon.json" with { type: "json" };

/** Each one's name for people, and its rule file, which is just as `makeShortRuleFile` writes it. */
export const NAMED_GAMES: Readonly<Record<string, readonly [title: string, file: unknown]>> = {
  klondike: ["Klondike", klondike],
  "king-albert": ["King Albert", kingAlbert],
  raglan: ["Raglan", raglan],
  somerset: ["Somerset", somerset],
  "northwest-territory": ["Northwest Territory", northwestTerritory],
  trigon: ["Trigon", trigon],
  "thirty-six": ["Thirty-Six", thirtySix],
  "beleaguered-castle": ["Beleaguered Castle", beleagueredCastle],
  "streets-and-alleys": ["Streets and Alleys", streetsAndAlleys],
  siegecraft: ["Siegecraft", siegecraft],
  stronghold: ["Stronghold", stronghold],
  "spanish-patience": ["Spanish Patience", spanishPatience],
  fan: ["Fan", fan],
  "alpha-star": ["Alpha Star", alphaStar],
  "delta-star": ["Delta Star", deltaStar],
  "american-canister": ["American Canister", americanCanister],
  "british-canister": ["British Canister", britishCanister],
  freecell: ["FreeCell", freecell],
  "freecell-0-cells": ["FreeCell with no cells", freecell0Cells],
  "freecell-1-cell": ["FreeCell with 1 cell", freecell1Cell],
  "freecell-2-cells": ["FreeCell with 2 cells", freecell2Cells],
  "freecell-3-cells": ["FreeCell with 3 cells", freecell3Cells],
  "freecell-4-columns": ["FreeCell with 4 columns", freecell4Columns],
  "freecell-5-columns": ["FreeCell with 5 columns", freecell5Columns],
  "freecell-6-columns": ["FreeCell with 6 columns", freecell6Columns],
  "freecell-7-columns": ["FreeCell with 7 columns", freecell7Columns],
  "bakers-game": ["Baker's Game", bakersGame],
  "eight-off": ["Eight Off", eightOff],
  "fore-cell": ["ForeCell", foreCell],
  "fore-cell-same-suit": ["ForeCell in suit", foreCellSameSuit],
  "seahaven-towers": ["Seahaven Towers", seahavenTowers],
};
