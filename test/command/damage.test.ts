// What test/unit/damage.test.ts holds of the fixes, for the commands that join games or write them anew.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readTags } from "../../server/src/pgn/header";
import { runs, SEED } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { corpusEntries, corpusFiles, corpusText, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { notesLost } from "../support/placed-notes";

/** chessops takes a title for a game, and a tag with a bare quote for moves. Only the start matters here. */
function forChessops(text) {
  const tags = readTags(text);
  const start = tags.filter(({ name }) => name === "FEN").map(({ value }) => `[FEN "${value}"]\n`);
  // It also reads ??? as two glyphs, where we keep it as a comment.
  return `[Event "?"]\n${start.join("")}${text.slice(tags.at(-1)?.end ?? 0).replace(/[!?]{3,}/g, "")}`;
}

/** Runs a command, and parts its input into the games that it read and those that it named as unreadable. */
async function run(args, input) {
  const { stdout, stderr, status } = await arbiter([...args, "-"], { input });
  const numbers = new Set([...stderr.matchAll(/Game (\d+) cannot be read/g)].map(([, number]) => number - 1));
  assert.equal(status, numbers.size > 0 ? 1 : 0, stderr);
  const games = split(input);
  const [read, refused] = [false, true].map((is) => games.filter((_, index) => numbers.has(index) === is));
  return { stdout, stderr, read, refused };
}

function expectKept({ stdout, read, refused }) {
  assert.ok(read.length > 0);
  // A game that cannot be read is copied, and must not hide the ones after it from the comparison.
  let rest = stdout;
  for (const text of refused) {
    assert.ok(rest.includes(text.trim()), text);
    rest = rest.replace(text.trim(), "");
  }
  assert.deepEqual(notesLost(read.map(forChessops), split(rest).map(forChessops)).slice(0, 10), []);
}

/** The same game as another annotator has it. */
const otherCopy = (text) =>
  text
    .replace(/\{(?![^}]*\{)([^}]*)\}/g, (comment, body) =>
      body.length % 3 ? `{otherwise ${body}}` : comment,
    )
    .replace(/\$1\b/g, "$5")
    .replace(/\$14\b/g, "$16");

function itLosesNothing(name, textOf) {
  it(`in dedupe: ${name}`, async () => {
    const text = textOf();
    expectKept(await run(["dedupe"], `${text}\n\n${split(text).map(otherCopy).join("")}`));
  });
  it(`in merge: ${name}`, async () => expectKept(await run(["merge"], textOf())));
  it(`through JSON and back: ${name}`, async () => {
    const there = await run(["convert", "--to", "json"], textOf());
    const back = await run(["convert", "--to", "pgn"], there.stdout);
    expectKept({ ...there, stdout: back.stdout });
  });
}

/** Some of the games, each kind of slip in a few of them. */
function damaged(games, perSlip) {
  const random = seeded(SEED);
  const some = () => games[random(games.length)];
  return Object.values(SLIPS)
    .flatMap((slip) => Array.from({ length: perSlip }, () => `${some()}${slip(some(), random)}\n\n`))
    .join("");
}

describe("joining games loses no move, glyph or word, and moves no comment", () => {
  const games = [
    readFileSync("examples/opera-game.pgn", "utf8"),
    readFileSync("examples/french.pgn", "utf8"),
    game(
      "{Intro} 1. e4 e5 2. Nf3 $1 {AAA} ({BBB} 2. Bc4 $14) {CCC} (2. f4 (2. d4) {DDD} exf4) {EEE} Nc6 1-0",
    ),
    game("{Other} 1. e4 e5 2. Bc4 $16 {FFF} ({Worse is} 2. Nf3 $2) {GGG} Nf6 *"),
    ...[1, 2, 3].map((seed) => largeGame(120, seed)),
  ].flatMap((text) => split(`${text.trimEnd()}\n\n`));
  itLosesNothing("sound games", () => games.join(""));
  itLosesNothing("damaged games", () => damaged(games, runs(4)));
});

describeCorpus("joining the corpus loses no move, glyph or word, and moves no comment", function () {
  this.timeout(180_000);
  const files = [
    ...corpusFiles("messy"),
    ...corpusFiles("clean").filter((name) => /annotated|study/.test(name)),
  ];
  for (const name of files) itLosesNothing(name, () => corpusText(name));
  const annotated = () => files.flatMap((name) => corpusEntries(name)).filter((text) => text.includes("{"));
  itLosesNothing("damaged games", () => damaged(annotated(), runs(8)));
});
