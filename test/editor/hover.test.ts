import assert from "node:assert/strict";
import {
  commands,
  ConfigurationTarget,
  Diagnostic,
  type Hover,
  languages,
  type MarkdownString,
  type TextDocument,
  workspace,
} from "vscode";
import { openPgn, rangeOf } from "./documents";
import { eventually } from "./eventually";
import { ROSTER } from "./roster";

const hoverOn = async (word: string, text: string) => hoverIn(await openPgn(text), word);

function hoverIn(document: TextDocument, word: string): Promise<MarkdownString> {
  const { start } = rangeOf(document, word);
  return eventually(async () => {
    const [hover] = await commands.executeCommand<Hover[]>(
      "vscode.executeHoverProvider",
      document.uri,
      start,
    );
    assert.ok(hover, `No hover on ${word}.`);
    return hover.contents[0] as MarkdownString;
  });
}

describe("a hover", () => {
  it("holds the image and the FEN of a move in a variation", async () => {
    const { value } = await hoverOn("Nf3", `${ROSTER}\n1. e4 (1. Nf3) *`);
    assert.match(value, /<img [^>]*src="data:image\/svg\+xml/);
    assert.ok(
      value.replaceAll("<wbr>", "").includes("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"),
      value,
    );
  });

  it("explains a NAG", async () => {
    assert.match((await hoverOn("$1", `${ROSTER}\n1. e4 $1 *`)).value, /good move/i);
  });

  it("cannot run commands", async () => {
    assert.ok(!(await hoverOn("e4", `${ROSTER}\n1. e4 *`)).isTrusted);
  });

  it("has a smaller board under a diagnostic, whoever reports it", async () => {
    const document = await openPgn(`${ROSTER}\n1. e4 e5 *`);
    const heightOn = async (word) =>
      Number(/alt="Board"[^>]* height="(\d+)"/.exec((await hoverIn(document, word)).value)[1]);
    const whole = await heightOn("e5");
    const others = languages.createDiagnosticCollection();
    others.set(document.uri, [new Diagnostic(rangeOf(document, "e5"), "Unknown word.")]);
    try {
      // In the web build, the extension runs in another host, which hears of the diagnostic later.
      await eventually(async () => assert.ok((await heightOn("e5")) < whole));
      assert.equal(await heightOn("e4"), whole);
    } finally {
      others.dispose();
    }
  });
});

describe("a FEN in a program", () => {
  const setFenHover = (value) =>
    workspace.getConfiguration("pgn").update("fenHover", value, ConfigurationTarget.Global);
  after(() => setFenHover(undefined));

  it("has a hover until the setting turns it off", async () => {
    const content = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    const document = await workspace.openTextDocument({ language: "plaintext", content });
    const hovers = () =>
      commands.executeCommand("vscode.executeHoverProvider", document.uri, document.positionAt(3));
    await eventually(async () => assert.match((await hovers())[0].contents[0].value, /Legal position/));
    await setFenHover(false);
    await eventually(async () => assert.deepEqual(await hovers(), []));
  });
});
