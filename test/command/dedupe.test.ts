import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { START } from "../support/fixtures";
import { lost, readByChessops } from "../support/other-reader";
import { SLIPS } from "../support/damage";
import { seeded } from "../support/games";
import { movesOf, played } from "../support/tournament";

const copy = (plies, ending = "1-0", tags = {}) =>
  played("Berg", "Holt", tags, `${movesOf(1, plies)} ${ending}`);
const OTHER = played("Lund", "Dahl", {}, `${movesOf(2)}   0-1`);

function dedupe(input, ...args) {
  const { stdout, stderr, status } = arbiter(["dedupe", ...args, "-"], { input });
  return { stdout, notices: stderr.trimEnd().split("\n"), status };
}

describe("dedupe", () => {
  it("keeps the richer copy in its place, and says what it dropped", () => {
    const cwd = folderWith({ "a.pgn": copy(12, "*") + OTHER, "b.pgn": copy(20) + OTHER });
    const { stdout, stderr, status } = arbiter(["dedupe", "a.pgn", "b.pgn"], { cwd });
    assert.deepEqual([stdout, status], [OTHER + copy(20), 0]);
    assert.equal(
      stderr,
      "a.pgn:5: Dropped a copy of the game on line 5 of b.pgn. It was 8 half-moves shorter.\n" +
        "b.pgn:15: Dropped a copy of the game on line 15 of a.pgn.\n" +
        "Dropped 2 copies, and kept 2 games.\n",
    );
  });

  it("gives a copy the line that check gives it", () => {
    for (const tags of [{}, { White: "?" }]) {
      const input = copy(20, "1-0", tags).repeat(2);
      const { line, related } = findingsOf(["-"], { input }).find(({ rule }) => rule === "duplicate-game");
      assert.equal(
        dedupe(input).notices[0],
        `-:${line}: Dropped a copy of the game on line ${related.line}.`,
      );
    }
  });

  it("keeps and names a copy with the colours swapped", () => {
    const input = copy(20) + copy(20, "1-0", { White: "Holt", Black: "Berg" });
    const { stdout, notices } = dedupe(input);
    assert.equal(stdout, input);
    assert.match(notices[0], /Kept, .* on line 5, since the players have the other colours/);
  });

  it("prefers comments, and says when some are lost", () => {
    const [brief, full] = [copy(20, "{a} 1-0"), copy(20, "{a fine game} 1-0")];
    const { stdout, notices } = dedupe(copy(20) + brief + full);
    assert.equal(stdout, full);
    assert.deepEqual(
      notices.map((notice) => notice.includes("comments or variations differ")),
      [false, true, false],
    );
  });

  it("says when a note on another move is lost, or a % line", () => {
    const noted = (number, note) => copy(20).replace(` ${number}. `, `\n${note}\n${number}. `);
    for (const text of [
      noted(2, "{forced}") + noted(3, "{forced}"),
      copy(22) + noted(2, "% checked"),
      copy(22) + copy(20).replace("[White ", "% checked\n[White "),
    ])
      assert.match(dedupe(text).notices[0], /comments or variations differ/, text);
  });

  it("says when a result or a tag is lost", () =>
    assert.match(
      dedupe(copy(22, "*", { Date: "2024.??.??" }) + copy(20, "1-0", { WhiteElo: "2100" })).notices[0],
      /lacks its result, 1-0\. The kept copy lacks its Date and WhiteElo tags\.$/,
    ));

  it("says when a tag's other value is lost, wherever the tag stands", () =>
    assert.match(
      dedupe(
        copy(20, "1-0", { Annotator: "Lund", ECO: "C84", WhiteElo: "2678" }) +
          copy(20, "1-0", { WhiteElo: "2687", Annotator: "Dahl", ECO: "C84" }),
      ).notices[0],
      /line 5\. The two differ in their WhiteElo and Annotator tags\.$/,
    ));

  it("leaves the bytes of the other games alone", () => {
    const bytes = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
    const game = copy(20, "{Schön}  1-0", { White: "Müller" });
    const cwd = folderWith({ "a.pgn": bytes(game + OTHER + game) });
    arbiter(["dedupe", "a.pgn", "--output", "b.pgn"], { cwd });
    assert.deepEqual(readFileSync(join(cwd, "b.pgn")), bytes(game + OTHER));
  });

  for (const [what, text, notice] of [
    ["copies with other results", copy(20) + copy(20, "0-1"), /their results differ/],
    ["a result that only a tag gives", copy(20, "*", { Result: "0-1" }) + copy(20), /their results differ/],
    ["a short game twice", copy(4) + copy(4), /under 10 half-moves/],
    ["a silenced copy", copy(20) + copy(20, "{arbiter-ignore duplicate-game} 1-0"), /Dropped 0/],
  ])
    it(`keeps ${what}`, () => {
      const { stdout, notices } = dedupe(text);
      assert.equal(stdout, text);
      assert.match(notices[0], notice);
    });

  it("does not make two games one through a copy without a date", () => {
    const [first, undated, second] = ["2024.03.09", "????.??.??", "2024.03.10"].map((Date) =>
      copy(20, "1-0", { Date }),
    );
    assert.equal(dedupe(first + undated + second).stdout, first + second);
  });

  it("does not join the games on both sides of a dropped one's heading", () => {
    const text = `[Event "Cup"]\n\n{Round 1}\n${copy(12, "*")}1. c4 c5 *\n\n${copy(20)}`;
    assert.equal(dedupe(text).stdout, `[Event "Cup"]\n\n*\n\n{Round 1}\n1. c4 c5 *\n\n${copy(20)}`);
  });

  it("passes on a game that cannot be read, with exit status 1", () => {
    const text = copy(20) + copy(12, "7. Kh8 a6 1-0");
    const { stdout, status } = dedupe(text);
    assert.deepEqual([stdout, status], [text, 1]);
  });

  it("loses no move of a damaged file", () => {
    const random = seeded(Number(process.env.PGN_SEED ?? 0));
    for (const slip of Object.values(SLIPS)) {
      const games = Array.from({ length: 12 }, (_, seed) => {
        const whole = (plies) => played(`P${seed}`, "Holt", {}, `${movesOf(seed, plies)} {end} 1-0`);
        return whole(12) + slip(whole(30), random) + "\n\n";
      });
      const [before, after] = [games.join(""), dedupe(games.join("")).stdout].map(readByChessops);
      assert.deepEqual(lost([...new Set(before.moves)], after.moves), []);
    }
  });

  it("serves a book of positions, whatever their counters", () => {
    const [start, other] = [START.replace(" 0 1", ""), "4k3/8/8/8/8/8/8/4K2R w K -"];
    const cwd = folderWith({ "a.epd": `# Book\n${start}\n${other}\n${start} bm e4;\n${other} 3 9\n` });
    assert.equal(arbiter(["dedupe", "a.epd"], { cwd }).stdout, `# Book\n${other}\n${start} bm e4;\n`);
  });

  it("keeps a FEN that has other words after it", () => {
    const lines = ["", " moves e2e4", " moves d2d4", " ; a note"].map((rest) => `${START}${rest}\n`);
    const cwd = folderWith({ "a.fen": [...lines, lines[1]].join("") });
    assert.equal(arbiter(["dedupe", "a.fen"], { cwd }).stdout, lines.join(""));
  });

  it("refuses games and positions together", () => {
    const cwd = folderWith({ "a.pgn": OTHER, "b.fen": START });
    const { stderr, status } = arbiter(["dedupe", "a.pgn", "b.fen"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /games and positions cannot go into one output/);
  });
});
