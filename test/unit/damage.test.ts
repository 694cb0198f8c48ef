import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fixAll } from "../../server/src/ide/features/rewriting";
import { OpenFile } from "../../server/src/ide/file/open-file";
import { quickFixes } from "../../server/src/ide/findings/quick-fixes";
import { fix } from "../../server/src/index";
import { LineTable } from "../../server/src/text/lines";
import { applyEdits } from "../../server/src/text/span";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { corpusEntries, describeCorpus } from "../support/corpus";
import { SLIPS } from "../support/damage";
import { game, split } from "../support/fixtures";
import { seeded } from "../support/games";
import { lost, readByChessops } from "../support/other-reader";

const byCommand = (text) => fix(text, { type: "pgn" });

function edited(text, edits) {
  const lines = new LineTable(text);
  return applyEdits(
    text,
    edits.map(({ range, newText }) => ({
      start: lines.offsetOf(range.start),
      end: lines.offsetOf(range.end),
      text: newText,
    })),
  );
}

const byFixAll = (text) => edited(text, finished(fixAll(new OpenFile("pgn", text, {}))));

/** The text after each preferred quick fix. Moves that fail have none, and their repairs are slow. */
function byQuickFixes(text) {
  const file = new OpenFile("pgn", text, { rules: { "illegal-move": "off", "ambiguous-move": "off" } });
  const whole = { start: { line: 0, character: 0 }, end: { line: Infinity, character: 0 } };
  const fixes = finished(quickFixes(file, whole)).filter((fix) => fix.isPreferred);
  return fixes.slice(0, 5).map(({ edits }) => edited(text, edits));
}

/** A move by its target, which no respelling changes. */
const essence = (san) => san.match(/[a-h][1-8]/g)?.at(-1) ?? san.replace(/[+#]/, "");
const RESPELLED = /Date$|^PlyCount$|^FEN$/;
const tagsOf = ({ tags }) =>
  tags
    .filter(([name, value]) => name !== "Result" || value !== "*")
    .map(([name, value]) => `${name.toLowerCase()} ${RESPELLED.test(name) ? "" : value}`);

function contentOf(text) {
  const found = readByChessops(text);
  return { ...found, moves: found.moves.map(essence), tags: tagsOf(found) };
}

/** chessops takes a tag with a lone backslash for movetext, and finds moves and glyphs in the header. */
const withEscapedTags = (text) =>
  text.replace(/^\[\w+ ".*/gm, (tag) => tag.replace(/\\[\\"]?/g, (escape) => escape.padEnd(2, "\\")));

/** What chessops finds only because of the damage, such as moves in a broken tag, may go with it. */
function expectNoHarm(sound, text) {
  const [original, before] = [withEscapedTags(sound), text].map(contentOf);
  for (const fixed of new Set([byCommand(text), byFixAll(text), ...byQuickFixes(text)])) {
    const after = contentOf(fixed);
    const lostOf = (part) => lost(lost(before[part], lost(before[part], original[part])), after[part]);
    const harm = {
      moves: lostOf("moves"),
      tags: lostOf("tags"),
      words: lostOf("words"),
      glyphs: lostOf("glyphs"),
      newGames: Math.max(0, split(fixed).length - split(text).length),
    };
    assert.deepEqual(
      harm,
      { moves: [], tags: [], words: [], glyphs: [], newGames: 0 },
      `Lost ${JSON.stringify(harm)} in\n${text}\nwhich became\n${fixed}`,
    );
  }
}

/** Each kind of slip in some of the games, with sound games around them. */
function damageEach(gamesOf, count) {
  Object.entries(SLIPS).forEach(([name, slip], index) => {
    it(`loses nothing with ${name}`, () => {
      const games = gamesOf();
      const random = seeded(SEED + index);
      for (let run = 0; run < runs(count); run++) {
        const around = random(2) ? game("1. d4 {solid} d5 1/2-1/2") : "";
        const sound = games[random(games.length)];
        expectNoHarm(around + sound + around, around + slip(sound, random) + around);
      }
    });
  });
}

describe("fixing a damaged game", () => {
  const opera = readFileSync("examples/opera-game.pgn", "utf8");
  // As typed, so that there is something to fix beside the damage.
  const typed = opera
    .replace("O-O-O", "0-0-0")
    .replace(/\[Round.*\n/, "")
    .replace("Nf3", "Ng1-f3 +=");
  damageEach(() => [opera, typed, typed.replace(/^\[.*\n/gm, "")], 60);
});

describeCorpus("fixing damaged games of the corpus", () => {
  const FILES = [
    "clean/annotated-latin1",
    "clean/annotated-linares",
    "messy/chessdoctor",
    "messy/hartwig",
    "messy/immortal_games",
    "messy/informant",
    "messy/perle",
    "messy/russian_chess",
  ];
  let games;
  const annotated = () =>
    (games ??= FILES.flatMap((name) => corpusEntries(`${name}.pgn`)).filter((text) => text.includes("{")));
  damageEach(annotated, 100);
});
