import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { writeFen } from "../../server/src/chess/fen/fen";
import { writeSan } from "../../server/src/chess/notation/san";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { EDITOR_LIMIT, leftOutNotice, withinLimit } from "../../server/src/ide";
import { finished } from "../../server/src/text/task";
import { runs, SEED } from "../support/arbitraries";
import { corpusText, describeCorpus } from "../support/corpus";
import { from, game } from "../support/fixtures";
import { randomGame, seeded } from "../support/games";
import { largeGame } from "../support/large-game";
import { OPEN, WHOLE, workspaceOf } from "../support/workspace";

const FRENCH = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq -";

function references(...args) {
  const { workspace, at, shown } = workspaceOf(...args);
  return finished(workspace.references(OPEN, at, 100)).locations.map(shown);
}

describe("references to a position", () => {
  it("are found by any move order, in variations, FEN tags, and FEN and EPD files", () =>
    assert.deepEqual(
      references(game("1. e4 e6 2. d|4 *"), {
        "a.pgn": game("1. c4 *") + game("1. d4 d5 (1... e6\n2. e4 d5) 1-0").replaceAll("\n", "\r\n"),
        "b.pgn": `1. d4 e6 2. e2e4 oops *\n\n${from(`${FRENCH} 0 2`, "2... d5 *")}`,
        "c.epd": `# The French\n${FRENCH} bm d5;\n`,
        "d.fen": `${FRENCH.replace(" -", " d3")} 0 2\n`,
      }),
      [
        "open.pgn:9 d4",
        "a.pgn:20 e4",
        "b.pgn:1 e2e4",
        `b.pgn:11 ${FRENCH} 0 2`,
        `c.epd:2 ${FRENCH}`,
        `d.fen:1 ${FRENCH.replace(" -", " d3")} 0 2`,
      ],
    ));

  it("start from a FEN too", () =>
    assert.equal(references(`${FRENCH} |0 2`, { "a.pgn": "1. e4 e6 2. d4 *" }, "fen")[1], "a.pgn:1 d4"));

  it("are none past an illegal move", () => assert.deepEqual(references("1. e5 e|6 *"), []));

  it("keep the variants apart", () =>
    assert.equal(references("1. e|4 *", { "a.pgn": game("1. e4 *", { Variant: "Atomic" }) }).length, 1));

  for (const variant of VARIANTS)
    it(`work in ${variant.name}`, () => {
      const steps = [...randomGame(3, variant, 12)];
      const moves = steps.flatMap(({ position, move }) => (move ? writeSan(position, move) : [])).join(" ");
      const tags = { Variant: variant.name };
      const end = writeFen([...randomGame(3, variant, 12)].at(-1).position);
      const found = references(game(`${moves}| *`, tags), { "a.pgn": from(end, "*", tags) });
      assert.equal(found.at(-1), `a.pgn:9 ${end.slice(0, 127)}`);
    });

  it("stop at a limit, and are still counted", () => {
    const { workspace, at } = workspaceOf("1. e|4 *", { "a.pgn": game("1. e4 *").repeat(5) });
    const { locations, count } = finished(workspace.references(OPEN, at, 2));
    assert.deepEqual([locations.length, count], [2, 6]);
  });
});

describe("the end of a line", () => {
  function ends(marked, closed) {
    const { workspace, at, shown } = workspaceOf(marked, closed);
    return {
      places: finished(workspace.continuations(OPEN, at, 10)).map(shown),
      hints: finished(workspace.transpositions(OPEN, WHOLE)).map(
        ({ label, tooltip }) => `${label}; ${tooltip}`,
      ),
    };
  }
  const model = game("1. d4 e6 2. e4 c5 1-0");

  it("leads to where its own game goes on, before any other", () =>
    assert.deepEqual(ends("1. e4 (1. d4 e6 2. e|4) e6\n2. d4 d5 *", { "a.pgn": model }), {
      places: ["open.pgn:2 d4"],
      hints: ["transposes to line 2; Untitled game goes on with 2... d5."],
    }));

  it("leads into a closed file, to a repertoire before a finished game", () =>
    assert.deepEqual(
      ends("1. e4 e6 2. d|4 *", { "a.pgn": model, "my french.pgn": game("1. d4 e6 2. e4 d5 *") }),
      {
        places: ["my french.pgn:9 e4"],
        hints: ["transposes to my french.pgn:9; A – B goes on with 2... d5."],
      },
    ));

  it("is continued, not transposed, by the same order", () =>
    assert.match(
      ends("1. e4 e|6 *", { "a.pgn": game("1. e4 e6 2. d4 *") }).hints[0],
      /^continued at a\.pgn:9/,
    ));

  it("gets no hint for following a finished game", () =>
    assert.deepEqual(ends("1. d4 e|6 *", { "a.pgn": model }), { places: ["a.pgn:9 e6"], hints: [] }));

  it("leads nowhere from the middle of a line, to a line that ends too, or back along itself", () => {
    for (const marked of ["1. d4 e|6 2. c4 *", "1. d4 e6 2. e4 c|5 *", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf|6 *"])
      assert.deepEqual(ends(marked, { "a.pgn": model }), { places: [], hints: [] });
  });

  it("is not looked for in finished games, also where only the tag has the result", () => {
    for (const text of [model + model, '[Result "1-0"]\n\n1. d4 e6'])
      assert.equal(workspaceOf(`|${text}`).workspace.hasLineEnds(OPEN, WHOLE), false);
  });
});

describe("the moves played from a position", () => {
  const closed = {
    "a.pgn":
      game("1. e4 e5 1-0", { White: "Réti", Date: "1924.04.05" }) +
      game("1. e4 c5 (1... e5) (1... e6) 0-1") +
      game("1. e4 c5 1/2-1/2") +
      game("1. e4 c5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 0-1") +
      game("1. e4 -- *"),
  };

  it("are counted once a game, with results from main lines alone", () => {
    const { workspace, at } = workspaceOf("1. e4| *", closed);
    const { moves, games, gameCount } = finished(workspace.explore(OPEN, at));
    assert.deepEqual(moves, [
      { san: "c5", games: 3, white: 0, draws: 1, black: 2 },
      { san: "e5", games: 2, white: 1, draws: 0, black: 0 },
      { san: "e6", games: 1, white: 0, draws: 0, black: 0 },
    ]);
    assert.deepEqual([gameCount, games.map(({ san }) => san)], [5, [undefined, "c5", "c5", "c5", "e5"]]);
    assert.deepEqual(games.at(-1), {
      uri: "file:///a.pgn",
      position: { line: 8, character: 5 },
      title: "Réti – B",
      details: "Club night · 1924.04.05 · a.pgn",
      result: "1–0",
      san: "e5",
    });
    const repeated = workspaceOf("1. e4 c5| *", closed);
    assert.deepEqual(finished(repeated.workspace.explore(OPEN, repeated.at)).moves, [
      { san: "Nf3", games: 1, white: 0, draws: 0, black: 1 },
    ]);
  });

  it("come first in completion, scored for the mover, and the typed one does not count", () => {
    const { workspace, at } = workspaceOf("1. e4 a6| *", closed);
    const { items } = finished(workspace.completions(OPEN, at, false));
    assert.deepEqual(
      items.slice(0, 4).map(({ label, detail }) => [label, detail]),
      [
        ["c5", "3 games, 83%"],
        ["e5", "2 games, 0%"],
        ["e6", "1 game"],
        ["Na6", undefined],
      ],
    );
    assert.equal(items.length, 20);
  });

  it("lead to games by player, event or opening, without accents", () => {
    const { workspace } = workspaceOf("|", closed);
    assert.deepEqual(
      finished(workspace.games("reti, night", Infinity)).map(({ name }) => name),
      ["Réti – B · 1–0 · Club night · 1924.04.05 · C20 King's Pawn Game"],
    );
    assert.deepEqual(
      [
        finished(workspace.games("sicilian", Infinity)).length,
        finished(workspace.games("reti sicilian", Infinity)),
      ],
      [3, []],
    );
  });

  it("lead to the games that the preview's list finds for the same query, even half typed", () => {
    const texts = [
      game("1. e4 1-0", { White: "Réti, Richard", WhiteElo: "2650", Site: "Wien" }),
      game("1. d4 0-1", { Black: "Tal", Result: "0-1", Variant: "Atomic" }),
      game("1. c4 1-0", { White: "Talbot" }),
    ];
    const { workspace, file } = workspaceOf(`|${texts.join("")}`);
    const answers = {
      "reti, richard": [0],
      wien: [0],
      "whiteelo>2600": [0],
      "0-1 variant:atomic": [1],
      night: [0, 1, 2],
      "tal wien": [],
      tal: [1],
      talb: [2],
      ta: [1, 2],
      "ta ": [],
      'white:"reti ric': [0],
      "(tal OR": [1],
      "wien date:": [0],
      "wien dat": [0],
      "wien dax": [],
    };
    for (const [query, expected] of Object.entries(answers)) {
      const { rows, mistake } = finished(file.games.list(query, 0));
      assert.deepEqual(
        [rows.map(({ index }) => index), finished(workspace.games(query, Infinity)).length, mistake],
        [expected, expected.length, undefined],
        query,
      );
    }
    // Editors filter the symbols again by their names.
    assert.match(finished(workspace.games("wien,whiteelo:2650", Infinity))[0].name, / · Wien · 2650$/);
  });

  it("say what is wrong with a query, and where", () => {
    const { workspace } = workspaceOf("|", closed);
    const symbols = finished(workspace.games("reti,elo>high,1-0", Infinity));
    assert.equal(symbols.length, 1);
    assert.match(symbols[0].name, /^At "high": .* is not a rating/);
  });
});

describe("the index", () => {
  it("equals a fresh one after random edits", () => {
    const random = seeded(SEED);
    const pieces = [
      "",
      " e4",
      " (",
      ") ",
      "{",
      "} ",
      "\n\n",
      " 1-0\n\n",
      '[Event "x"]\n\n1. d4 ',
      " Nf6",
      "\r\n",
    ];
    const { workspace, file, text } = workspaceOf(
      `|${[1, 2, 3, 4].map((seed) => largeGame(60, seed)).join("")}`,
    );
    const document = TextDocument.create("", "", 0, text);
    const anywhere = () => document.positionAt(random(document.getText().length));
    for (let count = 0; count < runs(150); count++) {
      const start = anywhere();
      const range = { start, end: document.positionAt(document.offsetAt(start) + random(3) * random(12)) };
      const piece = pieces[random(pieces.length)];
      file.edit(range, piece);
      TextDocument.update(document, [{ range, text: piece }], 0);
      if (random(2) === 0) continue;
      workspace.work(() => false);
      const fresh = workspaceOf(`|${document.getText()}`).workspace;
      for (const at of [anywhere(), anywhere(), { line: 0, character: 0 }]) {
        assert.deepEqual(
          finished(workspace.references(OPEN, at, 100)),
          finished(fresh.references(OPEN, at, 100)),
        );
        assert.deepEqual(finished(workspace.explore(OPEN, at)), finished(fresh.explore(OPEN, at)));
      }
      assert.deepEqual(finished(workspace.games("", Infinity)), finished(fresh.games("", Infinity)));
    }
  });

  it("follows the settings", () => {
    const { workspace, file, at } = workspaceOf("1. e|4 *\n\n1. e4 *");
    file.configure({ variant: "Atomic" });
    workspace.work(() => false);
    assert.equal(finished(workspace.references(OPEN, at, 10)).count, 2);
  });

  it("takes the smallest files up to its limit, and names the rest", () => {
    const files = [140e6, 9e6, 2e6, 20e6].map((size) => ({ uri: `file:///${size / 1e6}%20MB.pgn`, size }));
    const { taken, leftOut } = withinLimit(files, EDITOR_LIMIT);
    assert.deepEqual(
      taken.map(({ size }) => size),
      [2e6, 9e6, 20e6],
    );
    assert.equal(
      leftOutNotice(EDITOR_LIMIT, {
        tooLarge: leftOut.map(({ uri }) => uri),
        outOfMemory: [],
        unreadable: [],
      }),
      "The position index stops at 150 MB and 10,000 files, and leaves out 140 MB.pgn.",
    );
  });
});

describeCorpus("the index of real files", () => {
  for (const name of ["morphy.pgn", "annotated-linares.pgn", "lichess-study.pgn"])
    it(`finds each place that chessops does in ${name}`, () => {
      const text = corpusText(`clean/${name}`);
      const counts = new Map();
      for (const { moves, headers } of parsePgn(text)) {
        const pending = [[moves, startingPosition(headers).unwrap()]];
        for (const [node, position] of pending) {
          const fen = makeFen(position.toSetup(), { epd: true });
          counts.set(fen, (counts.get(fen) ?? 0) + 1);
          for (const child of node.children) {
            const [after, move] = [position.clone(), parseSan(position, child.data.san)];
            if (!move) continue;
            after.play(move);
            pending.push([child, after]);
          }
        }
      }
      const random = seeded(SEED);
      const often = [...counts.keys()].filter((fen) => counts.get(fen) > 1);
      const fens = [[...counts.keys()], often].flatMap((all) =>
        Array.from({ length: 50 }, () => all[random(all.length)]),
      );
      const { workspace } = workspaceOf(`|${[...new Set(fens)].join("\n")}`, { "a.pgn": text }, "epd");
      [...new Set(fens)].forEach((fen, line) =>
        assert.equal(
          finished(workspace.references(OPEN, { line, character: 0 }, 0)).count - 1,
          counts.get(fen),
          fen,
        ),
      );
    });
});
