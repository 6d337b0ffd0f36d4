import type { GameName, Rules } from "../../engine/rules.js";
import { KING_ALBERT_COURSE } from "./king-albert.js";
import { KLONDIKE_COURSE } from "./klondike.js";
import type { Course } from "./lessons.js";

const COURSES: Readonly<Record<GameName, Course>> = {
  klondike: KLONDIKE_COURSE,
  "king-albert": KING_ALBERT_COURSE,
};

export function courseOf(rules: Rules): Course {
  return COURSES[rules.game];
}
