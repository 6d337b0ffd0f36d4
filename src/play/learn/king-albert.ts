import { kingAlbert } from "../../engine/games.js";
import type { Course, TipLesson } from "./lessons.js";

const GUIDES: Course["guides"] = [
  {
    rules: kingAlbert(),
    deal: "524",
    steps: [
      ["AC-F", "Find the four Aces before you move. Two are free, and each starts a foundation."],
      ["AS-F", "The third lay just under the first."],
      ["2S-F", "The Two follows its Ace. An empty column is precious, so do not fill it yet."],
      ["AD-F", "That leaves only the AH, which is buried under all four other cards of column 5."],
      ["8S-2", "Start digging for it. A black Eight goes on a red Nine."],
      ["JC-9", "A black Jack goes on a red Queen. Building on a card saves the empty column."],
      ["7D-2", "The Eight that you moved has made a place for this Seven."],
      ["2D-F", "Twos can always go up at once."],
      ["AH-F", "All four foundations are started."],
      ["QD-1", "The JC rides along. A run of two can move because a column is empty."],
      ["9D-6", "With three empty columns this run of three moves easily. It uncovers the 5S."],
      ["4H-2", "The Five takes the red Four, which was lying on the 3S."],
      ["3S-F", "The spades move on. The next goal is the 2C, buried deep in column 3."],
      ["KH-5", "Any card may start an empty column, and this King has nowhere else to go."],
      ["JS-8", "Build where you can, and keep the other two columns free."],
      ["6C-6", "A black Six goes on a red Seven."],
      ["3H-7", "No black Four is free, so spend a column."],
      ["8D-9", "Spend the last one too, but only because you can see how to win one back."],
      ["2C-F", "Here is the card that you dug for."],
      ["3C-F", "Any reserve card may be played at any time, and this is the best place for one."],
      [
        "3H-3",
        "The 4C could go up, but that would lose the game. It is worth more here, where it takes the 3H and gives you back an empty column.",
      ],
    ],
  },
];

const TIPS: readonly TipLesson[] = [
  {
    text: "A card in the reserve is in nobody's way, and cannot go back. Bring it into a column only to take a card that you need to move.",
    example: {
      rules: kingAlbert(),
      deal: "177",
      moves: "",
      follows: "3C-1",
      ignores: "7H-5",
      ignoredVerdict: "lost",
      story:
        "The 3C gives the 2H somewhere to go. The 7H fits too, but no black Six is free to follow it, and it buries two Aces deeper.",
    },
  },
  {
    text: "You have nowhere to park a card but an empty column, and every one that you keep lets a run twice as long move. Work on the short columns to get one early.",
    example: {
      rules: kingAlbert(),
      deal: "338",
      moves: "AS-F 2S-F 3S-F",
      follows: "TC-2",
      ignores: "TS-2",
      ignoredVerdict: "lost",
      story:
        "The JD has room for one black Ten. The TC leaves an empty column behind it, and the TS leaves nothing.",
    },
  },
  {
    text: "No suit can start without its Ace and Two. See where they lie before your first move, and favour the moves that lead to them.",
    example: {
      rules: kingAlbert(),
      deal: "179",
      moves: "AS-F",
      follows: "3S-7",
      ignores: "3C-7",
      ignoredVerdict: "lost",
      story:
        "The 4H has room for one black Three. The 3S lies on the AC, while the 3C has no Ace or Two under it.",
    },
  },
];

export const KING_ALBERT_COURSE: Course = {
  guides: GUIDES,
  tips: TIPS,
  questions: () => [
    [
      "Is the reserve like FreeCell's cells?",
      "No. Cards only ever leave it. A gap in it holds nothing, and does not help a run to move.",
    ],
    [
      "Why will my run not move?",
      "There are too few empty columns. With none, only one card moves. With one, two cards can move onto another column, but only one into the empty column itself.",
    ],
    [
      "Is there any luck in it?",
      "Only in the deal. Every card is in view from the start, so you can work out a move's effects before you make it.",
    ],
    [
      "How do I know that I am stuck?",
      "No card can move. The game was often lost well before that: ask for a review in solitaire play, and it says whether a win is left.",
    ],
    [
      "Can I be sure of a deal that can be won?",
      "Yes. Choose Winnable in the menu of solitaire play, and it shuffles until the solver wins. The daily deal is always such a one.",
    ],
  ],
  humanOdds:
    "You see all that the solver sees, so each of its wins is open to you. The hard part is that one early move can lose the game with no sign until much later.",
};
