import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import assert from "node:assert/strict";
import { mock } from "node:test";
import { GameBytes } from "../../server/src/game/game-bytes";
import { Batch } from "../../server/src/operations/batch";
import { parseQuery } from "../../server/src/operations/query";
import { searchEntries } from "../../server/src/operations/search";
import { SEED } from "../support/arbitraries";
import { arbiter, findingsOf, folderWith } from "../support/command";
import { corpusEntries, corpusPath, describeCorpus } from "../support/corpus";
import { game } from "../support/fixtures";
import { seeded } from "../support/games";
import { GAMES, ROOKS } from "../support/searched-games";

const FRENCH = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq";

describe("pgn-arbiter search", () => {
  const cwd = folderWith({ "a.pgn": GAMES.join("") });
  const search = (args, options) => arbiter(["search", ...args], { cwd, ...options });
  const json = async (args, options) =>
    JSON.parse((await search(["--format", "json", ...args], options)).stdout);

  it("names a conflict's leftover inside a broken tag, as check does", async () => {
    const input = '[Event "a"]\n[Round "?\n>>>>>>> b\n"]\n[Result "*"]\n\n1. e4 *\n';
    const { message } = (await findingsOf(["-"], { input })).find(({ rule }) => rule === "merge-conflict");
    const { status, stderr } = await search(["-"], { input });
    assert.deepEqual([status, stderr], [1, `-:3:1: Game 1 cannot be read. ${message}\n`]);
  });

  it("counts by player and tag without decoding a flawless game", () => {
    const block = Buffer.from(game("1. e4 *", { White: "Réti" }) + game("1. d4 *"));
    const filter = parseQuery("player:reti event:club");
    const batch = new Batch({ block, type: "pgn", configuration: {}, filter });
    const decoding = mock.getter(GameBytes.prototype, "text");
    try {
      assert.equal(searchEntries(batch, { onlyCounts: true }).count, 1);
      assert.equal(decoding.mock.callCount(), 0);
    } finally {
      decoding.mock.restore();
    }
  });

  for (const [args, found] of [
    [["--moves", "1. e4 e6 2. d4"], "1:3 2:3"],
    [["--moves", "d2d4 e7e6 e2e4", "--variations"], "1:3 2:3 3:3"],
    [["--moves", "1. e4 e6 2. d4", "--variant", "atomic"], "1:3 2:3 5:3"],
    [["--fen", `${FRENCH} d3 0 2`], "1:3 2:3"],
    [["--fen", `${FRENCH} -`, "--moves", "2... d5 3."], "1:4"],
    [["--fen", ROOKS], "4:0"],
    [["--material", "KRPvKR"], "4:1"],
    [["--material", "krvkpr"], "4:1"],
    [["--material", "KRPvKN"], ""],
    [["--player", "richard reti"], "1:0"],
    [["--player", "reti", "--player", "tal"], ""],
    [["--player", "tal", "--moves", "d4"], "2:1"],
    [["--tag", "eco=c0"], "1:0"],
    [["--tag", "ECO=", "--tag", "Result=*"], "2:0 3:0"],
  ])
    it(`finds by ${args.join(" ")}`, async () =>
      assert.equal((await json(args)).map(({ game, ply }) => `${game}:${ply}`).join(" "), found));

  it("looks for material in variations only if asked", async () => {
    const input = game("1. e3 (1. Rxh2) *", { SetUp: "1", FEN: ROOKS });
    const count = async (...args) =>
      (await search(["-", "--count", "--material", "KRPvKR", ...args], { input })).stdout;
    assert.deepEqual([await count(), await count("--variations")], ["0\n", "1\n"]);
  });

  it("writes the games as they are", async () =>
    assert.equal((await search(["--moves", "e4 e6 d4"])).stdout, GAMES[0] + GAMES[1]));

  it("points at the move, in the main line if it is there", async () => {
    const input = "1. e4 (1. d4 e6 2. e4) 1... e6\n2. d4 *";
    assert.deepEqual(await json(["-", "--variations", "--moves", "e4 e6 d4"], { input }), [
      { file: "-", game: 1, line: 2, column: 4, ply: 3 },
    ]);
  });

  it("lists games as plain text", async () =>
    assert.equal(
      (
        await search(["-", "--format", "text", "--moves", "e4"], {
          input: game("1. e4 1-0", { White: "A\u009b2J" }),
        })
      ).stdout,
      "-:9:4: game 1, ply 1: A\ufffd2J – B, Club night, 2024.03.09, 1-0\n",
    ));

  it("names a game that cannot be read, and searches the part that can", async () => {
    const input = game("1. e4 e5 2. Ke3 Nc6 *") + game("1. d4 d4 *");
    const { status, stdout, stderr } = await search(["-", "--moves", "e4 e5"], { input });
    assert.deepEqual([status, stdout], [1, game("1. e4 e5 2. Ke3 Nc6 *")]);
    assert.match(stderr, /^-:9:13: Game 1 cannot be read\. 2\. Ke3 is illegal.*\n-:19:7: Game 2 .*\n$/);
  });

  describe("in files of positions", () => {
    const line = `${FRENCH} - bm d5; id "French";\n`;
    const cwd = folderWith({ "a.epd": `4k3/8/8/8/8/8/8/4K3 w - -\n${line}`, "b.pgn": GAMES[0] });
    it("keeps their lines", async () => {
      assert.equal((await search(["a.epd", "--moves", "e4 e6 d4"], { cwd })).stdout, line);
      assert.equal((await search(["-", "--tag", "id=french"], { input: line })).stdout, line);
    });
    it("makes games of them among games", async () => {
      const { stdout } = await search(["--moves", "e4 e6 d4"], { cwd });
      assert.ok(stdout.endsWith(`[FEN "${FRENCH} - 0 1"]\n\n{bm d5; id "French";} *\n\n${GAMES[0]}`), stdout);
      assert.match((await arbiter(["check", "-"], { input: stdout })).stdout, /^No problems in 2 games/);
    });
    it("names a line that is no position", async () => {
      const { status, stderr } = await search(["-", "--count"], { input: `${line}8/8/8 w - -\n` });
      assert.deepEqual([status, stderr.split(".")[0]], [1, "-:2:1: Position 2 cannot be read"]);
    });
  });

  for (const [args, message] of [
    [["--moves", "1. e4 e5 2. Ke3"], /2\. Ke3 is illegal: no white king can reach e3.*\(illegal-move\)/],
    [["--moves", "Sicilian"], /"Sicilian" is not a move/],
    [["--moves", "12. Nf3"], /do not start at move 1/],
    [["--fen", "8/8/8/8/8/8/8/4K3 w - - 0 1"], /Black has no king.*\(fen-king-count\)/],
    [["--material", "KRP"], /such as KRPvKR/],
    [["--tag", "ECO"], /NAME=TEXT/],
  ])
    it(`refuses ${args.join(" ")}`, async () => {
      const { status, stdout, stderr } = await search(args);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    });

  it("reads the query by the configuration", async () => {
    const cwd = folderWith({ "d/a.pgn": game("1. e4 *"), "d/pgn-arbiter.json": '{"variant":"atomic"}' });
    assert.equal((await search(["d", "--count", "--moves", "e4"], { cwd })).stdout, "1\n");
  });
});

const lettersOf = (fen, pattern) => (fen.split(" ")[0].match(pattern) ?? []).sort().join("").toUpperCase();
const materialOf = (fen) => [lettersOf(fen, /[A-Z]/g), lettersOf(fen, /[a-z]/g)].sort().join("v");

/** Each position of a game as chessops finds it. Its FEN names an en passant square only if the capture is legal. */
function replayed(text) {
  const [{ headers, moves }] = parsePgn(text.replace(/\r\n?/g, "\n").replace(/\n\s*\n/g, "\n"));
  const found = [{ node: moves, position: startingPosition(headers).unwrap(), ply: 0, isMainLine: true }];
  for (const { node, position, ply, isMainLine } of found)
    for (const child of node.children) {
      const after = position.clone();
      const move = parseSan(after, child.data.san);
      if (move) after.play(move);
      else {
        assert.equal(child.data.san, "--");
        Object.assign(after, { turn: after.turn === "white" ? "black" : "white", epSquare: undefined });
      }
      found.push({
        node: child,
        position: after,
        ply: ply + 1,
        isMainLine: isMainLine && child === node.children[0],
      });
    }
  return found.map(({ position, ply, isMainLine }) => ({
    fen: makeFen(position.toSetup(), { epd: true }),
    ply,
    isMainLine,
  }));
}

describeCorpus("searching the corpus", function () {
  this.timeout(300_000);
  for (const name of [
    "clean/lichess.pgn",
    "clean/annotated-linares.pgn",
    "clean/morphy.pgn",
    "repertoires/french-black.pgn",
  ])
    it(`finds the games that chessops does: ${name}`, async () => {
      const games = corpusEntries(name).map(replayed);
      const random = seeded(SEED);
      for (let round = 0; round < 8; round++) {
        const inVariations = round % 2 === 1;
        const byMaterial = round >= 6;
        const searched = games.map((all) => all.filter(({ isMainLine }) => isMainLine || inVariations));
        const own = searched[random(games.length)];
        // Early positions are those that several games reach.
        const { fen } = own[random(round < 4 ? Math.min(own.length, 12) : own.length)];
        const fits = (other) => (byMaterial ? materialOf(other.fen) === materialOf(fen) : other.fen === fen);
        const args = [
          ...(byMaterial ? ["--material", materialOf(fen)] : ["--fen", fen]),
          ...(inVariations ? ["--variations"] : []),
        ];
        const { stdout, stderr } = await arbiter(["search", corpusPath(name), "--format", "json", ...args]);
        assert.equal(stderr, "");
        const matches = JSON.parse(stdout);
        assert.deepEqual(
          matches.map(({ game }) => game),
          searched.flatMap((all, index) => (all.some(fits) ? index + 1 : [])),
          args.join(" "),
        );
        for (const { game, ply } of matches)
          assert.ok(searched[game - 1].some((one) => one.ply === ply && fits(one)));
      }
    });
});
