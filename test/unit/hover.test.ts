import assert from "node:assert/strict";
import { game } from "../support/fixtures";
import { openMarked } from "../support/marked-file";

function hoverOn(marked: string, language = "pgn"): { words: string; boardHeight: number } {
  const { file, at } = openMarked(marked, language);
  const text = file.hover(at, "image")?.text ?? "";
  const svg = atob(/!\[Board\]\(data:image\/svg\+xml;base64,([^)]+)/.exec(text)?.[1] ?? "");
  return {
    words: text.replace(/!\[\w*\]\(data:image\/svg\+xml;base64,[^)]+\)/g, ""),
    boardHeight: Number(/^<svg[^>]* height="(\d+)"/.exec(svg)?.[1]),
  };
}

describe("a hover with a picture", () => {
  it("has the caption and the whole FEN as text", () => {
    const { words } = hoverOn(game("1. e4 e5 2. N|f3 Nc6 *"));
    assert.match(words, /\*\*After 2\. Nf3\*\*/);
    assert.ok(words.includes("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"), words);
  });

  it("makes room for a diagnostic, and does not repeat it", () => {
    const [on, after] = ["1. e4 e5 2. K|e3 Nc6 *", "1. e4 e5 2. Ke3 N|c6 *"].map((text) =>
      hoverOn(game(text)),
    );
    assert.ok(on.boardHeight < after.boardHeight);
    assert.doesNotMatch(on.words, /illegal/);
    assert.match(after.words, /Ke3 is illegal/);
  });

  it("makes room for a hint too", () =>
    assert.ok(hoverOn(game("1. Ng|f3 *")).boardHeight < hoverOn(game("1. N|f3 *")).boardHeight));

  it("cuts a long list of faults after a sentence", () => {
    const { words } = hoverOn("PP2k2p/PPPPPPPP/QQQ5/8/8/qqqq4/pppppppp/K7 w KQkq e6 0 |1", "fen");
    assert.match(words, /\. …/);
  });

  it("keeps a pocket's brackets and a promoted piece's tilde from becoming markup", () => {
    const text = game("1. K|d1 *", {
      Variant: "Crazyhouse",
      SetUp: "1",
      FEN: "4k3/8/8/8/8/8/Q~Q~6/4K3[Np] w - - 0 1",
    });
    assert.ok(hoverOn(text).words.includes(String.raw`Q\~Q\~6/3K4\[Np\]`));
  });
});
