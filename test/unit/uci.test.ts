// What real engines do, each with a scripted stand-in.
import assert from "node:assert/strict";
import { Chess, makeUci, parseUci } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { writeFen } from "../../server/src/chess/fen/fen";
import { readUci, writeUci } from "../../server/src/chess/notation/uci";
import { chess960 } from "../../server/src/chess/variants/chess960";
import { Analyst } from "../../server/src/engine/analyst";
import { EnginePool } from "../../server/src/engine/pool";
import { mainLineOf, scoreOf, targetsOf, unsearched } from "../../server/src/engine/review";
import { targetOf } from "../../server/src/engine/target";
import { analyzeGame } from "../../server/src/game/game";
import { runs } from "../support/arbitraries";
import { scripted, USUAL_OPTIONS } from "../support/engine";
import { from, game, START } from "../support/fixtures";
import { randomGame } from "../support/games";

const LIMIT = { kind: "nodes", value: 1000 };
const VARIANT_OPTIONS = [
  ...USUAL_OPTIONS,
  "UCI_Variant type combo default chess var 3check var chess var crazyhouse",
];

function endOf(text) {
  const analysed = analyzeGame(text.includes("\n") ? text : game(text), {});
  return mainLineOf(analysed).at(-1)?.after ?? targetOf(analysed.replay.start);
}
const analystOf = (program, options = []) => new Analyst({ programs: [program], options, patience: 100 });
const saying = (lines, options) => scripted((line) => (line.startsWith("go") ? lines : undefined), options);
const search = (program, text, options) => analystOf(program).search(endOf(text), LIMIT, options);

/** What the engine was told, whether or not its answer was any good. */
async function told(text, options) {
  const program = saying(["bestmove 0000"], options);
  await assert.rejects(search(program, text));
  return program;
}

describe("moves in UCI", () => {
  it("lead to the same positions in chessops, and are read back", () => {
    for (let seed = 0; seed < runs(30); seed++)
      for (const { position, move } of randomGame(seed, seed % 2 ? chess960 : undefined, 150)) {
        if (!move) continue;
        const word = writeUci(position, move);
        assert.equal(readUci(position, word), move);
        const other = Chess.fromSetup(parseFen(writeFen(position)).unwrap()).unwrap();
        assert.equal(makeUci(parseUci(word)), word);
        other.play(parseUci(word));
        assert.equal(makeFen(other.toSetup()).split(" ")[0], writeFen(position.after(move)).split(" ")[0]);
      }
  });
});

describe("an engine", () => {
  it("has ended a stopped search only with its bestmove, though readyok comes first", async () => {
    let goes = 0;
    const program = scripted((line, { say }) => {
      if (line.startsWith("go"))
        return goes++ === 0 ? [] : ["info depth 2 score cp 5 pv e7e5", "bestmove e7e5"];
      if (line !== "stop") return undefined;
      setTimeout(say, 10, "info depth 9 score cp 900 pv e2e4", "bestmove e2e4");
      return ["readyok"];
    });
    const [analyst, stopping] = [analystOf(program), new AbortController()];
    setTimeout(() => stopping.abort(), 5);
    await analyst.search(endOf("*"), LIMIT, { signal: stopping.signal });
    const { lines } = await analyst.search(endOf("1. e4 *"), LIMIT);
    assert.deepEqual(
      lines.map(({ score }) => score),
      [{ centipawns: -5 }],
    );
    assert.equal(program.starts, 1);
  });

  it("gives the mover's score, of which the last exact one is turned to White's side", async () => {
    const answer = [
      "info depth 8 score cp 30 pv e7e5 g1f3",
      "info depth 9 score cp 95 lowerbound pv c7c5",
      "bestmove c7c5",
    ];
    const [{ score, depth, moves }] = (await search(saying(answer), "1. e4 *")).lines;
    assert.deepEqual([score, depth, moves.length], [{ centipawns: -30 }, 8, 2]);
    const mated = await search(saying(["info depth 3 score mate -2 pv e7e5", "bestmove e7e5"]), "1. e4 *");
    assert.deepEqual(mated.lines[0].score, { centipawns: Infinity, mate: 2 });
  });

  it("is never asked about a finished position", () => {
    const [mate, stalemate] = [
      endOf("1. f3 e5 2. g4 Qh4# 0-1"),
      endOf(from("7k/5K2/8/6Q1/8/8/8/8 w - - 0 1", "1. Qg6 *")),
    ];
    assert.deepEqual(unsearched([mate, stalemate], new Map()), []);
    assert.deepEqual(scoreOf(mate, new Map()), { centipawns: -Infinity, mate: 0 });
    assert.deepEqual(scoreOf(stalemate, new Map()), { centipawns: 0 });
  });

  it("may give fewer lines than asked", async () => {
    const program = saying([
      "info multipv 1 depth 1 score cp 1 pv e2e4",
      "info multipv 2 depth 1 score cp 0 pv d2d4",
      "bestmove e2e4",
    ]);
    assert.equal((await search(program, "*", { lineCount: 3 })).lines.length, 2);
    assert.ok(program.heard.includes("setoption name MultiPV value 3"));
  });

  it("is told of castling as e1g1, but as e1h1 in Chess960", async () => {
    const fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    assert.deepEqual((await told(from(fen, "1. O-O *"))).positions, [`position fen ${fen} moves e1g1`]);
    const program = await told(from(fen, "1. O-O *", { Variant: "Chess960" }));
    assert.deepEqual(program.positions, [`position fen ${fen} moves e1h1`]);
    assert.ok(program.heard.includes("setoption name UCI_Chess960 value true"));
  });

  it("starts from a FEN after a null move or a kept illegal one", async () => {
    assert.deepEqual((await told("1. Nf3 -- 2. Nc3 *")).positions, [
      "position fen rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2 moves b1c3",
    ]);
    assert.deepEqual((await told("1. Nf3 Nf6 2. Nf4 {[%illegal f3]} Nc6 *")).positions, [
      "position fen rnbqkb1r/pppppppp/5n2/8/5N2/8/PPPPPPPP/RNBQKB1R b KQkq - 3 2 moves b8c6",
    ]);
  });

  it("gets no position that fails the checklist, and no stale castling right", async () => {
    for (const fen of [
      "8/8/8/8/8/8/8/4K3 w - - 0 1",
      "rnbqkbnr/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/RNBQKBNR w - - 0 1",
    ]) {
      const program = saying([]);
      await assert.rejects(search(program, from(fen, "*")), /An engine cannot take this position\. \w/);
      assert.deepEqual(program.positions, []);
    }
    assert.deepEqual((await told(from("4k3/8/8/8/8/8/8/4K3 w KQkq - 0 1", "*"))).positions, [
      "position fen 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
    ]);
  });

  it("is given only a variant that it lists", async () => {
    const program = saying([], VARIANT_OPTIONS);
    await assert.rejects(
      search(program, game("1. e4 *", { Variant: "Atomic" })),
      /Script does not play Atomic/,
    );
    await assert.rejects(
      search(saying([]), game("1. e4 *", { Variant: "Horde" }).replace("e4", "e5")),
      /does not play Horde/,
    );
    await assert.rejects(
      search(saying([], []), from(START, "*", { Variant: "Chess960" })),
      /does not play Chess960/,
    );
    await assert.rejects(search(program, game("*", { Variant: "Glinski" })), /No UCI engine plays Glinski/);
    assert.deepEqual(program.positions, []);
  });

  it("gets the checks that are still needed, before the clocks", async () => {
    const program = await told(game("1. e4 d5 2. Bb5+ c6 *", { Variant: "Three-check" }), VARIANT_OPTIONS);
    assert.match(program.positions[0], / w KQkq - 2\+3 0 3$/);
    assert.ok(program.heard.includes("setoption name UCI_Variant value 3check"));
  });

  it("sees repetitions, and such a position is not taken for its first time", async () => {
    const [once, twice] = ["1. Nf3 *", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *"];
    assert.match((await told(twice)).positions[0], / moves g1f3 g8f6 f3g1 f6g8 g1f3$/);
    assert.notEqual(endOf(once).key, endOf(twice).key);
    assert.equal(endOf("1. e4 e6 2. d4 *").key, endOf("1. d4 e6 2. e4 *").key);
  });

  it("is read through odd spacing, strings, and moves that cannot be played", async () => {
    const answer = [
      " info \t depth 4  wdl 1 2 3 score cp 7 pv e2e4 e7e5 e1e8 b8c6",
      "info string score cp 999 pv a2a3",
      "info depth 5 score cp 3",
      "bestmove  e2e4 ponder x",
    ];
    const [{ score, moves }] = (await search(saying(answer), "*")).lines;
    assert.deepEqual([score.centipawns, moves.length], [7, 2]);
  });

  it("is stopped if it falls silent or passes its limit, and its answer then counts", async () => {
    for (const nodes of [1, 10 ** 9]) {
      const program = scripted((line) =>
        line === "stop"
          ? ["bestmove e2e4"]
          : line.startsWith("go")
            ? [`info depth 1 nodes ${nodes} score cp 1 pv e2e4`]
            : undefined,
      );
      assert.equal((await search(program, "*")).lines.length, 1);
    }
  });

  it("refuses options that it would pass over, and a second line", async () => {
    const program = saying([], ["Hash type spin default 16 min 1 max 64", "Book type string"]);
    const start = (...option) => analystOf(program, [option]).start();
    await assert.rejects(start("Hsh", "1"), /Script has no option "Hsh". It has Hash and Book\./);
    await assert.rejects(start("Hash", "65"), /from 1 to 64/);
    await assert.rejects(start("Book", "a\ngo infinite"), /one line of text/);
    await assert.rejects(start("UCI_Variant", "atomic"), /set by each search/);
    await start("hash", "32");
    assert.ok(program.heard.includes("setoption name Hash value 32"));
  });
});

describe("a failing engine", () => {
  const FAULTS = {
    "crashed (SIGSEGV)": ({ exit }) => (exit("crashed (SIGSEGV)"), []),
    "stopped answering": () => [],
    'refused the position: "info string CRITICAL ERROR: bad"': () => ["info string CRITICAL ERROR: bad"],
    'played "(none)", which is no legal move': () => ["info depth 0 score mate 0", "bestmove (none)"],
  };
  const targets = unsearched(
    targetsOf(mainLineOf(analyzeGame("1. e4 e5 2. d4 d5 3. c4 c5 4. b4 *", {}))),
    new Map(),
  );

  async function searchAll(fault, isFaulty) {
    let position = "";
    const program = scripted((line, tools) => {
      if (line.startsWith("position")) position = line;
      if (!line.startsWith("go")) return undefined;
      return isFaulty(position) ? fault(tools) : [`bestmove ${position.includes(" w ") ? "h2h3" : "h7h6"}`];
    });
    const pool = new EnginePool({ programs: [program], options: [], patience: 100 }, LIMIT, 1);
    const outcomes = [];
    await pool.searchAll(targets, (_, outcome) => outcomes.push(outcome));
    const { failure } = pool;
    pool.close();
    assert.equal(program.alive, 0);
    return { outcomes, failure };
  }

  for (const [clause, fault] of Object.entries(FAULTS))
    it(`costs one position: ${clause}`, async () => {
      const { outcomes } = await searchAll(fault, (position) => position.includes(" d3 "));
      assert.equal(outcomes.length, targets.length);
      assert.deepEqual(
        outcomes.flatMap(({ message }) => message ?? []),
        [`Script ${clause}.`],
      );
    });

  it("is given up when it fails every time", async () => {
    const { failure } = await searchAll(FAULTS["crashed (SIGSEGV)"], () => true);
    assert.match(failure.message, /failed 5 times in a row/);
  });

  it("is not started again for each position if it is the second, and never answered", async () => {
    const second = scripted(() => []);
    const analyst = new Analyst({ programs: [saying([]), second], options: [], patience: 10 });
    for (const moves of ["1. e4 *", "1. d4 *"])
      await assert.rejects(
        analyst.search(endOf(game(moves, { Variant: "Crazyhouse" })), LIMIT),
        /does not answer as a UCI engine/,
      );
    assert.equal(second.starts, 1);
  });

  it("is stopped if it counts depths for ever, and no nodes", async () => {
    let depth = 0;
    let timer;
    const program = scripted((line, { say }) => {
      if (line.startsWith("go")) timer = setInterval(() => say(`info depth ${(depth += 20)}`), 1);
      return line === "stop" ? ["bestmove e2e4"] : undefined;
    });
    const analyst = analystOf(program);
    const late = setTimeout(() => analyst.close(), 5000);
    await analyst.search(endOf("*"), LIMIT).finally(() => [timer, late].forEach(clearTimeout));
  });

  it("is named if it is no UCI engine", () =>
    assert.rejects(analystOf(scripted(() => ["hello"])).start(), /script does not answer as a UCI engine/));
});
