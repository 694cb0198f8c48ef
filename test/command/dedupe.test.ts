import { parsePgn } from "chessops/pgn";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { START } from "../support/fixtures";
import { notesByPosition } from "../support/other-reader";
import { movesOf, played } from "../support/tournament";

const copy = (plies, ending = "1-0", tags = {}) =>
  played("Berg", "Holt", tags, `${movesOf(1, plies)} ${ending}`);
const OTHER = played("Lund", "Dahl", {}, `${movesOf(2)}   0-1`);

async function dedupe(input, ...args) {
  const { stdout, stderr, status } = await arbiter(["dedupe", ...args, "-"], { input });
  return { stdout, notices: stderr.trimEnd().split("\n"), status };
}

describe("dedupe", () => {
  it("keeps the richer copy in its place, and says what it dropped", async () => {
    const cwd = folderWith({ "a.pgn": copy(12, "*") + OTHER, "b.pgn": copy(20) + OTHER });
    const { stdout, stderr, status } = await arbiter(["dedupe", "a.pgn", "b.pgn"], { cwd });
    assert.deepEqual([stdout, status], [OTHER + copy(20), 0]);
    assert.equal(
      stderr,
      "a.pgn:5: Dropped a copy of the game on line 5 of b.pgn. It was 8 half-moves shorter.\n" +
        "b.pgn:15: Dropped a copy of the game on line 15 of a.pgn.\n" +
        "Dropped 2 copies, and kept 2 games.\n",
    );
  });

  it("gives a copy the line that check gives it", async () => {
    for (const tags of [{}, { White: "?" }]) {
      const input = copy(40, "1-0", tags).repeat(2);
      const { line, related } = (await findingsOf(["-"], { input })).find(
        ({ rule }) => rule === "duplicate-game",
      );
      assert.equal(
        (await dedupe(input)).notices[0],
        `-:${line}: Dropped a copy of the game on line ${related.line}.`,
      );
    }
  });

  it("keeps and names a copy with the colours swapped", async () => {
    const input = copy(20) + copy(20, "1-0", { White: "Holt", Black: "Berg" });
    const { stdout, notices } = await dedupe(input);
    assert.equal(stdout, input);
    assert.match(notices[0], /Kept, .* on line 5: the players have the other colours/);
  });

  const NAJDORF = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6";
  const najdorf = (rest, tags = {}) => played("Berg", "Holt", tags, `${NAJDORF} ${rest}`);

  it("merges the notes of every copy into the longest", async () => {
    const copies = ["{Sharp} 6. Be3! (6. Bg5 e6) 1-0", "{[%clk 1:30:00]} 6. Be3 e5 *", "6. Be3? {Rash} 1-0"];
    const { stdout, notices, status } = await dedupe(copies.map((rest) => najdorf(rest)).join(""));
    assert.deepEqual(
      [parsePgn(stdout).length, parsePgn(stdout)[0].headers.get("Result"), status],
      [1, "1-0", 0],
    );
    assert.deepEqual(
      notesByPosition(stdout),
      notesByPosition(
        najdorf("{[%clk 1:30:00] Sharp} 6. Be3 $1 {Rash Also judged: mistake ($2)} (6. Bg5 e6) e5 1-0"),
      ),
    );
    assert.match(notices[0], /^-:5: Merged into the game on line 15, which gains its notes and result\./);
    assert.match(notices[1], /6\. Be3 has "good move \(\$1\)" and also "mistake \(\$2\)"/);
  });

  it("changes only the tags where the moves gain nothing", async () => {
    const kept = najdorf("6.Be3!\n% checked\n1-0", { Date: "2024.??.??", Annotator: "Lund" });
    const { stdout, notices } = await dedupe(kept + najdorf("1-0", { WhiteElo: "2100", Annotator: "Dahl" }));
    assert.equal(
      stdout,
      najdorf('6.Be3!\n% checked\n{In another copy: Annotator "Dahl"} 1-0', {
        Annotator: "Lund",
        WhiteElo: "2100",
      }),
    );
    assert.match(
      notices[0],
      /gains its tags\..* They differ in their Annotator tag, and a comment has the rest\.$/,
    );
  });

  it("takes the earlier date of a broadcast's copy, and adds nothing a second time", async () => {
    const [official, broadcast] = [copy(40), copy(40, "{[%clk 0:01:00]} 1-0", { Date: "2024.04.20" })];
    const { stdout } = await dedupe(official + broadcast);
    assert.match(
      stdout,
      /^[^{]*\[Date "2024.03.09"\][^]*%clk[^]*\{In another copy: Date "2024.04.20"\} 1-0\n\n$/,
    );
    assert.equal((await dedupe(stdout + official + broadcast)).stdout, stdout);
  });

  it("merges copies from files in two encodings", async () => {
    const [latin, unicode] = [najdorf("{Schön} 6. Be3 1-0"), najdorf("{Отлично} 1-0")];
    const cwd = folderWith({ "a.pgn": Buffer.from(latin, "latin1"), "b.pgn": unicode });
    assert.equal(
      (await arbiter(["dedupe", "a.pgn", "b.pgn"], { cwd })).stdout.replace(/\s+/g, " "),
      najdorf("{Schön} {Отлично} 6. Be3 1-0").replace(/\s+/g, " "),
    );
  });

  it("leaves the bytes of the other games alone", async () => {
    const bytes = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1");
    const game = copy(20, "{Schön}  1-0", { White: "Müller" });
    const cwd = folderWith({ "a.pgn": bytes(game + OTHER + game) });
    await arbiter(["dedupe", "a.pgn", "--output", "b.pgn"], { cwd });
    assert.deepEqual(readFileSync(join(cwd, "b.pgn")), bytes(game + OTHER));
  });

  for (const [what, text, notice] of [
    ["copies with other results", copy(20) + copy(20, "0-1"), /their results differ/],
    ["a result that only a tag gives", copy(20, "*", { Result: "0-1" }) + copy(20), /their results differ/],
    [
      "a copy whose % line would be lost",
      copy(22) + copy(20, "\n% checked\n1-0"),
      /starts with % would be lost/,
    ],
    ["a chapter that starts another", copy(20, "*") + copy(22, "*"), /two chapters/],
    ["a short draw twice", copy(20, "1/2-1/2", { Round: "?" }).repeat(2), /may have been played twice/],
    ["a short game on a later day", copy(20) + copy(20, "1-0", { Date: "2024.04.20" }), /played twice/],
    ["one trap against two unknown players", copy(20, "1-0", { Black: "NN" }).repeat(2), /played twice/],
    [
      "a long game in another round",
      copy(40) + copy(40, "1-0", { Round: "2" }),
      /round, board, time or address/,
    ],
    ["a long game years later", copy(40) + copy(40, "1-0", { Date: "1970.01.01" }), /dates or events differ/],
    [
      "a long draw that starts a longer one elsewhere",
      copy(60, "1/2-1/2") + copy(70, "1/2-1/2", { Event: "Cup", Date: "2024.06.01" }),
      /dates or events differ/,
    ],
    [
      "one long win against unknown players in two places",
      copy(40, "1-0", { Black: "NN" }) + copy(40, "1-0", { Black: "NN", Event: "Rome", Date: "2024.06.01" }),
      /dates or events differ/,
    ],
    ["a game under another spelling", copy(40) + copy(40, "1-0", { White: "Bjerre" }), /not the names/],
    [
      "two chapters with one main line",
      ["Plan A", "Plan B"].map((ChapterName) => copy(20, "*", { ChapterName })).join(""),
      /two chapters/,
    ],
    ["a short game twice", copy(4) + copy(4), /under 10 half-moves/],
    ["a silenced copy", copy(20) + copy(20, "{arbiter-ignore duplicate-game} 1-0"), /Dropped 0/],
  ])
    it(`keeps ${what}`, async () => {
      const { stdout, notices } = await dedupe(text);
      assert.equal(stdout, text);
      assert.match(notices[0], notice);
    });

  it("does not make two games one through a copy without a date", async () => {
    const [first, undated, second] = ["2024.03.09", "????.??.??", "2024.03.10"].map((Date) =>
      copy(20, "1-0", { Date }),
    );
    assert.equal((await dedupe(first + undated + second)).stdout, first + second);
  });

  it("does not join the games on both sides of a dropped one's heading", async () => {
    const text = `[Event "Cup"]\n\n{Round 1}\n${copy(12, "*")}1. c4 c5 *\n\n${copy(20)}`;
    assert.equal((await dedupe(text)).stdout, `[Event "Cup"]\n\n*\n\n{Round 1}\n1. c4 c5 *\n\n${copy(20)}`);
  });

  it("passes on a game that cannot be read, with exit status 1", async () => {
    const text = copy(20) + copy(12, "7. Kh8 a6 1-0");
    const { stdout, status } = await dedupe(text);
    assert.deepEqual([stdout, status], [text, 1]);
  });

  it("serves a book of positions, whatever their counters", async () => {
    const [start, other] = [START.replace(" 0 1", ""), "4k3/8/8/8/8/8/8/4K2R w K -"];
    const cwd = folderWith({ "a.epd": `# Book\n${start}\n${other}\n${start} bm e4;\n${other} 3 9\n` });
    assert.equal((await arbiter(["dedupe", "a.epd"], { cwd })).stdout, `# Book\n${start} bm e4;\n${other}\n`);
  });

  it("loses no operation or comment of a position", async () => {
    const start = START.replace(" 0 1", "");
    const lines = ['id "a"', 'bm e4; id "a";', 'id "b";', 'id "b";'].map((rest) => `${start} ${rest}\n`);
    const cwd = folderWith({ "a.epd": `${lines.join("")}# Once more\n${start}\n` });
    const { stdout, stderr } = await arbiter(["dedupe", "a.epd"], { cwd });
    assert.equal(stdout, `${start} id "a"; bm e4;\n${lines[2]}# Once more\n${start}\n`);
    assert.match(stderr, /a\.epd:3: Kept, .* They differ in their id operation\./);
  });

  it("keeps a FEN that has other words after it", async () => {
    const lines = ["", " moves e2e4", " moves d2d4", " ; a note"].map((rest) => `${START}${rest}\n`);
    const cwd = folderWith({ "a.fen": [...lines, lines[1]].join("") });
    assert.equal((await arbiter(["dedupe", "a.fen"], { cwd })).stdout, lines.join(""));
  });

  it("refuses games and positions together", async () => {
    const cwd = folderWith({ "a.pgn": OTHER, "b.fen": START });
    const { stderr, status } = await arbiter(["dedupe", "a.pgn", "b.fen"], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /games and positions cannot go into one output/);
  });
});
