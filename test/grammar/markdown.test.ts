import assert from "node:assert/strict";
import { START } from "../support/fixtures";
import { tokenize } from "./tokenizer";

const scopesOf = async (text, word) =>
  (await tokenize(text, "markdown.chess.codeblock"))
    .find((token) => token.text.includes(word))
    .scopes.join(" ");

describe("fenced blocks in Markdown", () => {
  it("are coloured as PGN", async () =>
    assert.match(await scopesOf("```pgn\n1. Nf3 *\n```", "Nf3"), /embedded.block.pgn .*\.pgn$/));
  it("are coloured as FEN", async () =>
    assert.match(await scopesOf(`~~~FEN\n${START}\n~~~`, "KQkq"), /embedded.block.fen .*\.fen$/));
  it("end at the fence, even inside an open comment", async () =>
    assert.doesNotMatch(await scopesOf("```pgn\n1. e4 {oops\n```\nafter", "after"), /pgn/));
});
