import { klondike } from "../../engine/games.js";
import { limitsPasses } from "../../engine/rules.js";
import { PAY_A_CARD, STAKE } from "../../engine/vegas.js";
import type { Course, TipLesson } from "./lessons.js";

const GUIDES: Course["guides"] = [
  {
    rules: klondike(1),
    deal: "332",
    steps: [
      ["AD-F", "Look for Aces first. Each starts a foundation, and is of no use in a column."],
      [
        "5C-4",
        "A black Five goes on a red Six. Your main work is to get at the face-down cards, and this one was lying on five of them.",
      ],
      ["2D-F", "The Two follows its Ace. Like Aces, Twos can always go up at once."],
      ["draw", "Nothing on the table can move, so turn to the stock."],
      ["AC-F", "The card on top of the waste plays like any other. This starts the clubs."],
      ["draw", "The table is still blocked, so draw again."],
      [
        "7S-6",
        "A black Seven goes on a red Eight. A waste card is most worth playing when it lets another card move, and the 6H needs just this one.",
      ],
      ["6H-6", "The 5C rides along: cards in order form a run, which moves as one."],
      [
        "7D-4",
        "This leaves column 1 empty. That pays only if a King can move in, and here two are waiting.",
      ],
      ["KS-1", "Either King would do, but the KS lies on four face-down cards and the KD on two."],
    ],
  },
  {
    rules: klondike(3),
    deal: "103",
    steps: [
      [
        "AC-F",
        "Look for Aces first. Each starts a foundation. Column 1 is now empty, and only a King may fill it.",
      ],
      [
        "6H-3",
        "A red Six goes on a black Seven. Your main work is to get at the face-down cards, and this one was lying on six of them.",
      ],
      ["2C-F", "The Two follows its Ace. From a column, Aces and Twos can always go up at once."],
      ["7D-5", "A red Seven on a black Eight digs further into the deepest column."],
      ["AH-F", "This starts the hearts."],
      ["8S-4", "The 7D rides along: cards in order form a run, which moves as one."],
      [
        "draw",
        "Nothing on the table can move, so turn to the stock. Three cards turn, and only the last can be played.",
      ],
      ["draw", "The 3S has nowhere to go, so draw again."],
      [
        "draw",
        "The KD would fill the empty column, but it lies under the 2S, which cannot move. Draw again.",
      ],
      ["KC-1", "This King is on top, and is the right colour for both of the red Queens."],
      ["QD-1", "Build on the King, and the digging goes on."],
    ],
  },
];

const TIPS: readonly TipLesson[] = [
  {
    text: "You win by getting at the face-down cards. A move that shows you one is worth more than a move that just tidies the cards you can already see.",
    example: {
      rules: klondike(3),
      deal: "1984",
      moves: "",
      follows: "JS-5",
      ignores: "JC-5",
      ignoredVerdict: "lost",
      story: "Both black Jacks fit on the QD. The JS turns a card over, and the JC does not.",
    },
  },
  {
    text: "When you can turn a card in either of two columns, choose the one that hides more. It will take the longest to clear.",
    example: {
      rules: klondike(3),
      deal: "104",
      moves: "",
      follows: "8C-3",
      ignores: "8S-3",
      ignoredVerdict: "lost",
      story:
        "The 9H has room for one black Eight. The 8C lies on four face-down cards, and the 8S on only one.",
    },
  },
  {
    text: "If two columns would take your card, load the one that hides less, and keep the deep one easy to dig.",
    example: {
      rules: klondike(1),
      deal: "1847",
      moves: "",
      follows: "9S-2",
      ignores: "9S-6",
      ignoredVerdict: "won",
      story:
        "The 9S fits on the TD, which lies on one face-down card, and on the TH, which lies on five. Little is at stake: while the other Ten stays free, the Nine can hop across.",
    },
  },
  {
    text: "Nothing can be built on a card that has gone up. Aces and Twos are never missed. Keep a higher card down until the two cards that could go on it are up themselves.",
    example: {
      rules: klondike(3, false),
      deal: "618",
      moves: "AD-F QD-1 3C-5 AC-F 6C-4 4D-3 draw 2D-F draw draw draw QH-7 AH-F draw 3D-5",
      follows: "2S-5",
      ignores: "3D-F",
      ignoredVerdict: "lost",
      story: "The 3D could go up, but the 2S on the waste needs it.",
    },
  },
  {
    text: "An empty column is no use without a King, while the cards that you clear out of it take up a place elsewhere. Wait until you have the King.",
    example: {
      rules: klondike(3),
      deal: "746",
      moves: "AH-F AC-F 5S-5 6D-1 6S-4",
      follows: "draw",
      ignores: "7C-6",
      ignoredVerdict: "lost",
      story:
        "All of column 1 could move onto the 8D. No King is in sight, so that would use up the Eight for nothing.",
    },
  },
  {
    text: "A King fixes the colours of its whole column. Given a choice, take the one that a Queen in your way can move onto.",
    example: {
      rules: klondike(3),
      deal: "614",
      moves: "9C-3 3S-4 draw",
      follows: "KS-1",
      ignores: "KH-1",
      ignoredVerdict: "lost",
      story:
        "The KH is tempting, as it turns a card over. But the QD lies on six face-down cards, and only a black King will take it.",
    },
  },
  {
    text: "When a draw turns several cards, each card that you take changes which ones come to the top on the next pass. Sometimes the ones you have now are better.",
    example: {
      rules: klondike(3),
      deal: "758",
      moves: "draw",
      follows: "draw",
      ignores: "5S-1",
      ignoredVerdict: "lost",
      story:
        "The 5S fits on the 6D, and would even free an Ace. But taking it now shifts every later group of three.",
    },
  },
];

export const KLONDIKE_COURSE: Course = {
  guides: GUIDES,
  tips: TIPS,
  questions: (rules) => [
    [
      "How do Draw 1 and Draw 3 differ?",
      `In Draw 1 every stock card comes to the top on every pass. In Draw 3 only every third one does, until you play a card and so shift the rest. ${limitsPasses(rules) ? "Vegas gives Draw 3 more passes, so it wins many deals that Draw 1 cannot." : "A deal that can be won in Draw 3 can always be won in Draw 1."}`,
    ],
    [
      "Must I play a card just because it fits?",
      "No. No move is ever forced, and you may draw instead while the stock lasts.",
    ],
    [
      "Why would I bring a card back from a foundation?",
      rules.worryBack
        ? "To give a lower card somewhere to go. A red Five brought down onto a black Six can take a black Four that was in the way."
        : "Under these rules you cannot. Before a red Five goes up, see that no black Four will need it.",
    ],
    [
      "How do I know that I am stuck?",
      `${limitsPasses(rules) ? "The draws that are left offer nothing, and you can" : "You have been through the whole stock and could"} only shift cards back and forth. The game was often lost well before that: ask for a review in solitaire play, and it says whether a win is left.`,
    ],
    [
      "Can I be sure of a deal that can be won?",
      "Yes. Unless you change the setting, solitaire play deals only games that the solver has won.",
    ],
    [
      "What changes when passes are limited?",
      "A draw is no longer free: a card that you cover on the last pass comes back only if you play all those on it. So make your moves on the table before you draw. With few passes, far fewer deals can be won.",
    ],
    [
      "What are the Vegas rules?",
      `One pass in Draw 1, and three in Draw 3: add --vegas. A game costs ${STAKE} and pays ${PAY_A_CARD} for each card that is up at its end, so one that you cannot win is still worth playing out.`,
    ],
  ],
  humanOdds:
    "The solver sees the face-down cards and you do not, so some of its wins hang on a guess for you. Expect to win far fewer, unless you undo.",
};
