import fc from "fast-check";
import { game, START } from "./fixtures";

const PIECES = [
  ...'{ } ( ) [ ] " ; % * \\ $ $1 $300 ! ?! ± + # . ... - -- 1. 2. 1... 12 e4 e5 d4 d5 Nf3 Nc6 exd5 O-O 0-0 Sf3 ♘f3 e2e4 a8Q e.p. 1-0 0-1 1/2-1/2 ½-½ remi word 😀 é'.split(
    " ",
  ),
  ...[" ", " ", " ", " ", "\n", "\n", "\n\n", "\r\n", "\r", "\t", "\ufeff", "\x1a", "\u00a0"],
  ...[
    '[Event "x"]',
    '\n[Event "y"]\n',
    '[Result "1-0"]',
    '[Date "1.2.2003"]',
    '[Site "a"b"]',
    `[FEN "${START}"]`,
    '[White "',
    "{note}",
    "{[%clk 0:01:00]}",
  ],
  ...["\nA title\n", "1. e4 e5 2. Nf3 ", "(1. d4 d5) "],
];

/** Text made of all that PGN is made of, in any order. */
export const pgnSoup = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: "max" }).map((parts) => parts.join(""));

const SOUND = [
  game("1. e4 {good} e5 (1... c5 $1) 2. Nf3 *"),
  "1. d4 d5 1-0\n",
  game(`1. c4 {${"long ".repeat(300)}} *`),
];

/** Long enough that edits and streams have to stop short of the ends. */
export const pgnFile = fc
  .array(
    fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...SOUND) }, { weight: 1, arbitrary: pgnSoup(12) }),
    { maxLength: 60, size: "max" },
  )
  .map((parts) => parts.join(""));

/** PGN_SEED tries the property tests on another seed. */
export const SEED = Number(process.env.PGN_SEED ?? 20261225);

/** How often a property is tried. PGN_RUNS scales them all: 0.1 for a quick answer, or 10 for a long hunt. */
export const runs = (usual) => Math.ceil(usual * Number(process.env.PGN_RUNS ?? 1));
