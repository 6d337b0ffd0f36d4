import type { Rules } from "../../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE } from "../../engine/support.js";
import { KING_ALBERT_COURSE } from "./king-albert.js";
import { KLONDIKE_COURSE } from "./klondike.js";
import type { Course } from "./lessons.js";

const COURSES = [
  { support: KLONDIKE, course: KLONDIKE_COURSE },
  { support: KING_ALBERT, course: KING_ALBERT_COURSE },
];

export const courseOf = (rules: Rules): Course => chooseFor(rules, "course", COURSES).course;
