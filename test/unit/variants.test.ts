import assert from "node:assert/strict";
import { readFen, writeFen } from "../../server/src/chess/fen/fen";
import { writeSan } from "../../server/src/chess/notation/san";
import { variantNamed, VARIANTS } from "../../server/src/chess/variants/registry";
import { renderSvg } from "../../server/src/diagram/svg";
import { formatGame } from "../../server/src/format/format-game";
import { analyzeGame } from "../../server/src/game/game";
import { checklistOf } from "../../server/src/lint/checklist";
import { expectClean, expectFinding, expectSafeFix, from, game, START } from "../support/fixtures";
import { positionOf, randomGame } from "../support/games";

describe("every variant", () => {
  for (const variant of VARIANTS) {
    it(`reads back the moves and positions that it writes: ${variant.name}`, () => {
      for (let seed = 0; seed < 4; seed++) {
        const plies = [...randomGame(seed, variant, 150)];
        const played = plies.slice(0, -1);
        const text = formatGame(
          game(`${played.map(({ position, move }) => writeSan(position, move)).join(" ")} *`, {
            Variant: variant.name,
          }),
          {},
          "\n",
        );
        assert.match(text, /\n1\. /);
        expectClean(text, { skipsHints: false });
        assert.deepEqual(
          analyzeGame(text, {}).replay.moves,
          played.map(({ move }) => move),
        );
        for (const { position } of plies.filter((_, ply) => ply % 3 === 0 || ply === played.length)) {
          const fen = readFen(variant, writeFen(position));
          assert.deepEqual(
            checklistOf(fen).rows.flatMap(({ problem }) => problem?.message ?? []),
            [],
            fen.source,
          );
          assert.equal(writeFen(fen.position), fen.source);
        }
      }
    });
  }
});

describe("naming a variant", () => {
  const spellings = {
    "chess 960": "Chess960",
    fischerandom: "Chess960",
    "From Position": "Standard",
    normal: "Standard",
    "3-check": "Three-check",
    kingOfTheHill: "King of the Hill",
    "Atomic Chess": "Atomic",
    "McCooey’s Hexagonal Chess": "McCooey",
    Hexagonal: "Glinski",
    "Hexagonal Chess": "Glinski",
    devasa: "De Vasa",
  };
  it("takes the spellings of sites", () =>
    assert.deepEqual(
      Object.keys(spellings).map((name) => variantNamed(name)?.name),
      Object.values(spellings),
    ));
  it("knows no rules for other names", () =>
    assert.deepEqual(["Bughouse", "象棋", "Losers"].map(variantNamed), [undefined, undefined, undefined]));
  it("falls back on the setting", () =>
    expectClean("1. e4 d5 2. exd5 Qxd5 3. @e4 *", { variant: variantNamed("Crazyhouse") }));
  it("adds the tag to a Chess960 start array", () => {
    const fen = "rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/BQNBRNKR w KQkq - 0 1";
    expectSafeFix(from(fen, "1. e4 *"), from(fen, "1. e4 *", { Variant: "Chess960" }));
  });
  it("goes by the shape of a lone FEN", () => {
    for (const fen of [
      START.replace("KQkq", "HAha"),
      START.replace(" w", "[] w"),
      "4k3/8/8/8/8/8/8/4K3/Pp w - - 0 3",
      `${START} +1+0`,
      START.replace("- 0", "- 3+2 0"),
    ])
      expectClean(fen, { type: "fen" });
  });
});

describe("the square variants", () => {
  const reasons = [
    ["Crazyhouse", "1. e4 d5 2. «N@f3» *", /White has no knight in hand/],
    ["Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. «P@d8» *", /first or last rank/],
    ["Standard", "1. «N@f3» *", /Variant tag/],
    ["Antichess", "1. e4 d5 2. «a3» *", /pawn on e4 can take on d5/],
    ["Atomic", "1. Nf3 a6 2. Ne5 a5 3. Nxd7# «a4» 1-0", /explosion on move 3/],
    ["Atomic", "1. e4 d5 2. Ke2 d4 3. Kd3 a6 4. «Kxd4» *", /king cannot capture/],
    ["Racing Kings", "1. «Nc3» *", /giving check/],
    ["King of the Hill", "1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4# «a3» 1-0", /centre/],
    ["Brusky", "1. «O-O» *", /in the way/],
  ];
  for (const [Variant, movetext, message] of reasons)
    it(`${Variant}: ${message.source}`, () =>
      void expectFinding(game(movetext, { Variant }), "illegal-move", message));

  it("reads both spellings of pockets and of check counters", () => {
    const reread = (name, fen) => writeFen(positionOf(fen, variantNamed(name)));
    assert.equal(
      reread("zh", "4k3/1Q~6/8/8/8/8/8/4K3/pNp b - - 0 1"),
      "4k3/1Q~6/8/8/8/8/8/4K3[Npp] b - - 0 1",
    );
    assert.equal(reread("3check", START.replace("- 0", "- 1+3 0")), `${START} +2+0`);
  });

  it("draws pockets", () => {
    const svg = renderSvg({ position: positionOf("4k3/8/8/8/8/8/8/4K3[NNp] w - - 0 1", variantNamed("zh")) });
    assert.match(svg, /data-square="@N" data-piece="N".*>2<\/text>.*data-piece="p"/);
  });
});
