// Which side a game's scores are from, by the other games of its engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readGames } from "../../server/src";
import { openChessFile } from "../../server/src/ide";
import { WaitingPieces } from "../../server/src/operations/waiting-pieces";
import { electedSide } from "../../server/src/pgn/annotations/engine-side";
import { writeEvaluation } from "../../server/src/pgn/annotations/scores";
import { runs } from "../support/arbitraries";
import { arbiter } from "../support/command";
import { describeCorpus } from "../support/corpus";
import { seeded } from "../support/games";

const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];
const FORMS = {
  ChessGUI: (score) => `(e4) [%eval ${score},18]`,
  cutechess: (score) => `${(score / 100).toFixed(2)}/18 1.5s`,
  TCEC: (score) => `ev=${(score / 100).toFixed(2)}, d=18,`,
};
const CHESSBASE = (score) => `[%eval ${score},18]`;

/** Each side gives the same score, in centipawns, at all its moves. */
function game(name, white, black, { result = "1/2-1/2", form = FORMS.ChessGUI } = {}) {
  const moves = Array.from(
    { length: 8 },
    (_, ply) => `${ply % 2 ? "" : `${ply / 2 + 1}. `}${SHUFFLE[ply % 4]} {${form(ply % 2 ? black : white)}}`,
  );
  return `[White "Other"]\n[Black "${name}"]\n[Result "${result}"]\n\n${moves.join(" ")} ${result}\n\n`;
}

const written = ({ moves = [] }) => moves.flatMap(({ score }) => (score ? writeEvaluation(score) : []));
const shown = ({ game }) => game.tree.flatMap(({ evaluation }) => evaluation ?? []);

/** The scores of each game, which the library, the command and the preview must agree on. */
async function scoresIn(text) {
  const scores = readGames(text).map(written);
  const { stdout } = await arbiter(["convert", "--to", "json", "-"], { input: text });
  assert.deepEqual(JSON.parse(stdout).map(written), scores);
  const file = openChessFile(text, { language: "pgn" });
  for (const { index, line, character } of file.model.document.entries)
    if (scores[index].length > 0)
      assert.deepEqual(shown(file.board.preview({ line, character })), scores[index]);
  return scores;
}

const lastScores = async (...games) => (await scoresIn(games.join(""))).map((scores) => scores.at(-1));

describe("the side of an engine's scores", () => {
  for (const [name, form] of Object.entries(FORMS)) {
    const level = game("A", 10, 10, { form });
    const byMover = game("A", 400, -400, { form, result: "1-0" });
    const byWhite = game("A", 400, 400, { form, result: "1-0" });

    it(`is taken from its other games, before or after, in the form of ${name}`, async () => {
      assert.deepEqual(await lastScores(level, byMover, level), ["−0.10", "+4.00", "−0.10"]);
      assert.deepEqual(await lastScores(level, byWhite, level), ["+0.10", "+4.00", "+0.10"]);
    });

    it(`holds where both engines think that they are better, in the form of ${name}`, async () => {
      const hopeful = game("A", 80, 80, { form });
      assert.deepEqual(await lastScores(hopeful), ["+0.80"]);
      assert.deepEqual(await lastScores(hopeful, byMover), ["−0.80", "+4.00"]);
    });

    it(`is a won game's own, whatever the others say, in the form of ${name}`, async () =>
      assert.deepEqual(await lastScores(byMover, byWhite, byMover), ["+4.00", "+4.00", "+4.00"]));
  }

  const proof = (name, form = FORMS.ChessGUI) => game(name, -400, -400, { result: "0-1", form });

  it("is not taken from another engine, a nameless one, or another program's scores", async () => {
    assert.equal((await lastScores(game("A", 10, 10), proof("A")))[0], "+0.10");
    assert.equal((await lastScores(game("A", 10, 10), proof("B")))[0], "−0.10");
    assert.equal((await lastScores(game("?", 10, 10), proof("?")))[0], "−0.10");
    for (const form of [FORMS.cutechess, CHESSBASE])
      assert.equal((await lastScores(game("A", 10, 10), proof("A", form)))[0], "−0.10");
  });

  it("is read from a game that Black starts", async () => {
    const blackFirst = `[Black "A"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"]\n
      1... Kd7 {-5.00/9} 2. Ra6 {+5.00/9} Ke7 {-5.00/9} 3. Rb6 {+5.00/9} 1-0\n\n`;
    const hopeful = game("A", 80, 80, { form: FORMS.cutechess });
    assert.deepEqual(await lastScores(blackFirst, hopeful), ["+5.00", "−0.80"]);
  });

  it("is found far away, in a damaged game, and with other line ends", async () => {
    const filler = `[White "X"]\n\n{${"prose ".repeat(100)}} 1. e4 *\n\n`.repeat(500);
    const text = game("A", 10, 10) + filler + proof("A").replace("Ng1", "Ng4");
    assert.equal((await lastScores(text.replaceAll("\n", "\r\n")))[0], "+0.10");
  });

  it("is the same in games that are cut, and after a round through JSON", async () => {
    const input = game("A", 10, 10) + proof("A");
    const convert = async (input, ...args) =>
      (await arbiter(["convert", "--to", "json", ...args, "-"], { input })).stdout;
    for (const json of [await convert(input, "--ply", "2"), await convert(await convert(input))])
      assert.equal(written(JSON.parse(json)[0]).at(-1), "+0.10");
  });

  it("follows an edit of another game", () => {
    const file = openChessFile(game("A", 10, 10) + proof("A"), { language: "pgn" });
    const start = { line: 0, character: 0 };
    const before = file.board.preview(start);
    assert.equal(shown(before).at(-1), "+0.10");
    file.model.edit({ line: 7, character: 8 }, { line: 7, character: 9 }, "B");
    assert.equal(shown(file.board.preview(start, { knownGame: before.gameKey })).at(-1), "−0.10");
  });

  it("is the same for a stream in any batches as for the whole file, and the stream holds little back", () => {
    for (let seed = 1; seed <= runs(10); seed++) {
      const random = seeded(seed);
      const rarity = [2000, 100, 10][seed % 3];
      const votes = Array.from({ length: 18_000 }, () =>
        random(rarity) === 0
          ? {
              engine: String(random(3)),
              format: "ev",
              isFromMover: random(2) === 0,
              evidence: random(2) === 0 ? "scores" : "habit",
            }
          : undefined,
      );
      const [waiting, texts] = [new WaitingPieces(), []];
      for (let first = 0; first < votes.length;) {
        const batch = votes.slice(first, (first += 1 + random(900)));
        const ready = waiting.add(batch.length, {
          pieces: batch.map((vote, index) => ({ index, text: "white", moverText: vote && "mover" })),
          votes: new Map(batch.flatMap((vote, index) => (vote ? [[index, vote]] : []))),
        });
        texts.push(...ready.map(({ text }) => text));
        assert.ok(Math.min(first, votes.length) - texts.length <= 5000);
      }
      assert.deepEqual(
        [...texts, ...waiting.end().map(({ text }) => text)],
        votes.map((vote, index) =>
          vote && electedSide(vote, index, (at) => votes[at]).isFromMover ? "mover" : "white",
        ),
      );
    }
  });
});

describeCorpus("the side of real engines' scores", () => {
  // As Stockfish's own scores of their positions show. All other engines of these files write from the mover's side.
  const FROM_WHITE = /^(?:Crafty|Djinn|Tucano|sjaakii|sjeng)/;
  for (const name of ["clean/engine-chessgui.pgn", "variants/crazyhouse-cutechess.pgn"])
    it(`is right in every game of ${name}`, async () => {
      const text = readFileSync(join(process.env.PGN_CORPUS, name), "utf8").replace(/^\ufeff/, "");
      await scoresIn(text);
      for (const [index, { tags, moves }] of readGames(text).entries()) {
        const { score, comments } = moves.find(({ score }, ply) => ply % 2 && score?.pawns);
        const sign = /%eval\s+-|^-/.test(comments.join()) ? -1 : 1;
        assert.equal(Math.sign(score.pawns), FROM_WHITE.test(tags.Black) ? sign : -sign, `game ${index + 1}`);
      }
    });
});
