import assert from "node:assert/strict";
import { SymbolList } from "../../client/src/symbol-list";
import { MOST_SYMBOLS } from "../../server/src/protocol";
import { fileNameOf } from "../../server/src/text/uri";

describe("the list of Go to Symbol in Workspace", () => {
  const name = "Żółć – Hübner · B12 Caro-Kann";
  let told, list;
  const names = (query, games = [{ name }]) => list.fit(query, games).map((game) => game.name);
  beforeEach(() => {
    told = [];
    list = new SymbolList((message) => told.push(message));
  });

  it("puts the words before a name that VS Code would drop", () => {
    assert.deepEqual(names("hübner"), [name]);
    for (const query of ["zolc", "caro,Hübner"]) assert.deepEqual(names(query), [`${query}: ${name}`]);
    assert.match(names("caro", [{ name: "x".repeat(128) + name }])[0], /^caro: x/);
    assert.deepEqual(told, []);
  });

  it("says in a row that it is cut, and in a message for each search until commas are used", () => {
    const games = Array(MOST_SYMBOLS).fill({ name });
    for (const query of ["ca", "caro", "tal", "tal,b", "euwe"]) {
      const [note, ...rest] = names(query, games);
      assert.match(note, /only the first 300 games/);
      assert.equal(rest.length, MOST_SYMBOLS);
    }
    assert.equal(told.length, 2);
  });

  it("warns once while further words are typed, unless no game has the first", () => {
    for (const query of ["", "", "caro", "caro", "caro"]) names(query);
    for (const query of ["main", "main"]) names(query, []);
    assert.equal(told.length, 1);
    assert.match(told[0], /join them with commas/);
  });

  it("names a file without the query that Save As leaves on its address", () => {
    assert.equal(fileNameOf("file:///a/b%3F.pgn?%7B%22file%22:/c.pgn"), "b?.pgn");
  });
});
