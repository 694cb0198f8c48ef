import assert from "node:assert/strict";
import { startPosition, writeFen } from "../../server/src/chess/fen/fen";
import { EMPTY, letterOf, pieceOfLetter } from "../../server/src/chess/piece";
import { VARIANTS } from "../../server/src/chess/variants/registry";
import { openChessFile, validateFen } from "../../server/src/ide";
import type { FenEdit } from "../../server/src/protocol";
import { START } from "../support/fixtures";

const ROOKS = "r3k2r/8/8/8/8/8/8/R3K2R";
const LEAP = "4k3/8/8/2pP4/8/8/8/4K3";

const after = (text: string, edit: FenEdit, variant?: string): string =>
  validateFen({ text, edit, variant }).fen;
const move = (from: string, to: string): FenEdit => ({ type: "move", from, to });
const fixesOf = (text: string, variant?: string): string[] =>
  validateFen({ text, variant }).fixes.map(({ fen }) => fen);

describe("setting up a position", () => {
  for (const variant of VARIANTS) {
    it(`builds the start of ${variant.name} from an empty box`, () => {
      const start = startPosition(variant);
      const { geometry, board } = start;
      const puts = geometry.squares
        .filter((square) => board[square] !== EMPTY)
        .map((square): FenEdit => ({
          type: "put",
          piece: letterOf(board[square]),
          square: geometry.nameOf(square),
        }));
      const rights = validateFen({ text: "", variant: variant.name }).setup?.castling ?? [];
      const grants = rights.map(({ right }): FenEdit => ({ type: "castling", right, isOn: true }));
      const pockets = [..."KQRBNPkqrbnp"].map((piece): FenEdit => ({
        type: "pocket",
        piece,
        count: start.pockets?.[pieceOfLetter(piece)] ?? 0,
      }));
      const text = [...puts, ...grants, ...pockets].reduce((fen, edit) => after(fen, edit, variant.name), "");
      assert.equal(text, writeFen(start));
      assert.equal(after("no FEN", { type: "start" }, variant.name), text);
      const cleared = validateFen({ text, variant: variant.name, edit: { type: "clear" } });
      assert.match(cleared.svg ?? "", /^(?!.*class="piece")<svg/);
    });
  }

  it("keeps the other fields, and drops only the rights that an edit spoils", () => {
    assert.equal(after(`${ROOKS} b KQkq - 7 30`, move("h1", "h8")), "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 7 30");
    assert.equal(
      after(`${ROOKS} w KQkq - 0 1`, { type: "remove", square: "e8" }),
      "r6r/8/8/8/8/8/8/R3K2R w KQ - 0 1",
    );
    assert.equal(
      after(`${ROOKS} w KQkq - 0 1`, { type: "castling", right: "Q", isOn: false }),
      `${ROOKS} w Kkq - 0 1`,
    );
  });

  it("keeps a Chess960 right with its own rook, while the king stays on that side of it", () => {
    const text = "4k3/8/8/8/8/8/8/1K3R2 w K - 0 1";
    assert.equal(
      after(text, { type: "put", piece: "R", square: "h1" }, "Chess960"),
      "4k3/8/8/8/8/8/8/1K3R1R w F - 0 1",
    );
    assert.equal(after(text, move("b1", "g1"), "Chess960"), "4k3/8/8/8/8/8/8/5RK1 w - - 0 1");
  });

  it("offers en passant where a pawn can just have leapt, and takes it back when it no longer can", () => {
    assert.deepEqual(validateFen({ text: `${LEAP} w - - 5 9` }).setup?.enPassantChoices, ["c6"]);
    const text = after(`${LEAP} w - - 5 9`, { type: "enPassant", square: "c6" });
    assert.equal(text, `${LEAP} w - c6 0 9`);
    assert.match(after(text, move("e1", "e2")), / w - c6 /);
    assert.match(after(text, move("e8", "c7")), / w - - /);
    assert.equal(after(text, { type: "turn", turn: "b" }), `${LEAP} b - - 0 9`);
  });

  it("keeps a variant's own state", () => {
    const house = "4k3/8/8/8/8/8/8/Q~3K3[n] w - - 0 1";
    assert.equal(after(house, move("a1", "b1")), house.replace("Q~3", "1Q~2"));
    assert.equal(after(house, { type: "put", piece: "R", square: "a1" }), house.replace("Q~", "R"));
    assert.equal(after(house, { type: "pocket", piece: "P", count: 2 }), house.replace("[n]", "[PPn]"));
    assert.match(after(`${START} +2+1`, move("e2", "e4")), / \+2\+1$/);
  });

  it("changes nothing for an edit that cannot be made", () => {
    const text = `${LEAP} w - c6`;
    const edits: FenEdit[] = [
      move("a1", "a2"),
      move("e1", "e9"),
      move("z0", "e4"),
      move("e1", "e1"),
      { type: "put", piece: "X", square: "a1" },
      { type: "remove", square: "@N" },
      { type: "castling", right: "K", isOn: true },
      { type: "enPassant", square: "a6" },
      { type: "pocket", piece: "P", count: 1 },
    ];
    for (const edit of edits) assert.equal(after(text, edit), text);
    assert.equal(after("8/8/9", { type: "put", piece: "K", square: "a1" }), "8/8/9");
  });
});

describe("a FEN without a castling field", () => {
  it("is offered the rights that its board allows, and then none", () =>
    assert.deepEqual(
      fixesOf("r3k3/8/8/8/8/8/8/4K2R"),
      ["w Kq", "b Kq", "w -", "b -"].map((fields) => `r3k3/8/8/8/8/8/8/4K2R ${fields} - 0 1`),
    ));

  it("is offered no right that its board or variant lacks", () => {
    assert.deepEqual(fixesOf(`${LEAP} b`), [`${LEAP} b - - 0 1`]);
    assert.deepEqual(fixesOf(`${ROOKS} b`, "Antichess"), [`${ROOKS} b - - 0 1`]);
  });

  it("can become the start position of every variant", () => {
    for (const { name, startFen } of VARIANTS)
      assert.equal(fixesOf(startFen.split(" ")[0], name)[0], startFen);
  });
});

describe("the variant of a board in a file", () => {
  function variantIn(language: string, text: string, variant?: string): string | undefined {
    const file = openChessFile(text, { language });
    file.configure({ variant });
    return file.board.view({ line: 0, character: 1 })?.variant;
  }

  it("is the tag's, or else the settings', or else none", () => {
    assert.equal(variantIn("pgn", '[Variant "horde"]\n\n*', "Atomic"), "Horde");
    assert.equal(variantIn("pgn", '[Variant "Horde"]\n[FEN "8/9"]\n\n*'), "Horde");
    assert.equal(variantIn("pgn", "1. e4 *", "Atomic"), "Atomic");
    assert.equal(variantIn("epd", `${LEAP} w - -`, "Atomic"), "Atomic");
    assert.equal(variantIn("pgn", "1. e4 *"), undefined);
    assert.equal(variantIn("fen", START), undefined);
  });

  it("is Chess960 where only the FEN tag shows that", () =>
    assert.equal(variantIn("pgn", '[FEN "1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1"]\n\n*'), "Chess960"));

  it("is named in the report if its rules are unknown", () => {
    const variant = variantIn("pgn", '[Variant "Duck"]\n\n*');
    assert.match(validateFen({ text: START, variant }).note ?? "", /Duck.*checked as Standard/);
    assert.equal(validateFen({ text: START, variant: "Atomic" }).note, undefined);
  });
});
