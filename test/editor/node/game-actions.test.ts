import { encode } from "iconv-lite";
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { commands, ConfigurationTarget, Position, Uri, window, workspace } from "vscode";
import { openPgn } from "../documents";
import { eventually } from "../eventually";
import { folderWith } from "../folders";
import { ROSTER } from "../roster";

const by = (name) => `${ROSTER.replace('"White"', `"${name}"`)}\n1. e4 {Très bien}  *  \n\n`;
const [TAL, RETI, TAL2] = [by("Tal, M"), by("Réti"), by("Tal, Mikhail")];
const THREE = TAL + RETI + TAL2;
const crlf = (text) => text.replaceAll("\n", "\r\n");
const western = (text) => encode(text, "windows-1252");

describe("an action on games", () => {
  let folder, said, answers;
  const uriOf = (name) => Uri.joinPath(folder, name);
  const bytesOf = (name) => readFileSync(uriOf(name).fsPath);
  const textOf = (name) => bytesOf(name).toString();
  const open = (name) => window.showTextDocument(uriOf(name), { preview: false });
  const run = (action, query, uri = uriOf("a.pgn")) =>
    commands.executeCommand("pgn.runGameAction", action, { scope: [uri.toString()], query, sort: [] });
  const undo = () => commands.executeCommand("pgn.undoGameAction");
  const moveTo = (name) => ({ name: "move", target: uriOf(name).toString() });
  const configure = (key, value?) =>
    workspace.getConfiguration("files").update(key, value, ConfigurationTarget.Global);

  // Each prompt takes the next answer: a label to pick, a text, an address, or a function that gives one.
  const next = async () => (typeof answers[0] === "function" ? answers.shift()() : answers.shift());
  const prompts = {
    showInformationMessage: async (message) => void said.push(message),
    showWarningMessage: async (message, options) => (said.push(message), options?.modal ? next() : undefined),
    async showQuickPick(items, { title, canPickMany }) {
      said.push(title);
      const answer = await next();
      const picked = (await items).filter(({ label }) => label === answer);
      return canPickMany ? picked : picked[0];
    },
    showInputBox: next,
    showSaveDialog: next,
  };
  const real = Object.fromEntries(Object.keys(prompts).map((name) => [name, window[name]]));

  // In a browser, VS Code saves by itself after a second.
  before(() => Promise.all([configure("autoSave", "off"), configure("trimTrailingWhitespace", true)]));
  after(() => Promise.all([configure("autoSave"), configure("trimTrailingWhitespace")]));
  beforeEach(() => {
    [said, answers] = [[], []];
    Object.assign(window, prompts);
  });
  afterEach(async () => {
    Object.assign(window, real);
    while (window.activeTextEditor)
      await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  });

  it("asks for a new file, moves a closed file's games there, and undoes it", async () => {
    folder = folderWith({ "a.pgn": western(THREE) });
    answers = ["New File…", uriOf("tal"), "Move to File"];
    await run("move", "white:tal");
    assert.deepEqual(said, [
      "Move 2 games to a file",
      "Move 2 games from a.pgn to tal.pgn?",
      "Moved 2 games from a.pgn to tal.pgn.",
    ]);
    assert.deepEqual([bytesOf("a.pgn"), bytesOf("tal.pgn")], [western(RETI), western(TAL + TAL2)]);
    await undo();
    assert.deepEqual(bytesOf("a.pgn"), western(THREE));
    assert.ok(!existsSync(uriOf("tal.pgn").fsPath));
  });

  it("changes nothing if the question is declined, or the file changes behind it", async () => {
    folder = folderWith({ "a.pgn": THREE });
    await run("delete", "white:tal");
    assert.deepEqual([said, textOf("a.pgn")], [["Delete 2 games from a.pgn?"], THREE]);
    answers = [() => (writeFileSync(uriOf("a.pgn").fsPath, RETI + THREE), "Delete")];
    await run("delete", "white:tal");
    assert.match(said.at(-1), /a\.pgn has changed meanwhile/);
    assert.equal(textOf("a.pgn"), RETI + THREE);
  });

  it("keeps the bytes of an open file, which stays saved and shows the change", async () => {
    const mixed = (middle) => western(crlf(TAL) + middle + crlf(TAL2));
    folder = folderWith({ "a.pgn": mixed(RETI) });
    const { document } = await open("a.pgn");
    await eventually(() => assert.match(document.getText(), /Réti/));
    answers = ["White", "Grünfeld"];
    await run("setTag", "white:reti");
    assert.deepEqual(bytesOf("a.pgn"), mixed(by("Grünfeld")));
    assert.deepEqual([document.getText(), document.isDirty], [crlf(TAL + by("Grünfeld") + TAL2), false]);
    await undo();
    assert.deepEqual(bytesOf("a.pgn"), mixed(RETI));
    assert.deepEqual([document.getText(), document.isDirty], [crlf(THREE), false]);
  });

  it("is one step of the editor's own Undo too", async () => {
    folder = folderWith({ "a.pgn": THREE });
    const { document } = await open("a.pgn");
    answers = ["Comments", "Strip"];
    await run("strip", "");
    assert.doesNotMatch(document.getText(), /bien/);
    await commands.executeCommand("undo");
    await eventually(() => assert.equal(document.getText(), THREE));
  });

  it("brings a file up to date that is open behind another, outside the workspace", async () => {
    folder = folderWith({ "a.pgn": THREE, "b.pgn": RETI });
    const { document } = await open("a.pgn");
    await open("b.pgn");
    await run("delete", "white:reti");
    await eventually(() => assert.equal(document.getText(), TAL + TAL2));
  });

  it("edits unsaved text, and saves it when it undoes a move that was saved since", async () => {
    folder = folderWith({ "a.pgn": THREE.replace(/ +$/gm, ""), "b.pgn": "" });
    const editor = await open("a.pgn");
    const { document } = editor;
    await editor.edit((text) => text.insert(new Position(0, 0), "; Mine\n"));
    const [before, saved] = [document.getText(), textOf("a.pgn")];
    await run(moveTo("b.pgn"), "white:reti");
    assert.doesNotMatch(document.getText(), /Réti/);
    assert.deepEqual([document.isDirty, textOf("a.pgn")], [true, saved]);
    assert.match(textOf("b.pgn"), /Réti/);
    await document.save();
    await undo();
    assert.deepEqual([textOf("a.pgn"), textOf("b.pgn")], [before, ""]);
  });

  it("changes nothing if unsaved text is edited behind the question", async () => {
    folder = folderWith({});
    const document = await openPgn(THREE);
    const type = () => window.activeTextEditor.edit((text) => text.insert(new Position(0, 0), RETI));
    answers = [() => type().then(() => "Move to File")];
    await run(moveTo("b.pgn"), "white:tal", document.uri);
    assert.match(said.at(-1), /changed meanwhile/);
    assert.deepEqual([document.getText(), existsSync(uriOf("b.pgn").fsPath)], [RETI + THREE, false]);
  });

  it("changes thousands of games of an untitled document in one step", async () => {
    const before = Array.from({ length: 3000 }, (_, index) => by(`P${index}`)).join("");
    const document = await openPgn(before);
    answers = ["Remove Tag"];
    await run({ name: "removeTag", tag: "Round" }, "", document.uri);
    assert.ok(document.getText() === before.replace(/^\[Round .*\n/gm, ""), said.join());
    await commands.executeCommand("undo");
    await eventually(() => assert.ok(document.getText() === before));
  });

  it("opens a large file again where that is faster than reloading it", async () => {
    const long = (name) => by(name).replace("Très", "word\n".repeat(20_000));
    const [first, rest] = [long("Tal").repeat(15), long("Réti").repeat(15)];
    folder = folderWith({ "a.pgn": first + rest });
    await commands.executeCommand("vscode.open", uriOf("a.pgn"));
    const { document } = await eventually(() => window.activeTextEditor ?? assert.fail());
    answers = ["Remove Tag"];
    await run({ name: "removeTag", tag: "Round" }, "white:tal");
    const expected = first.replace(/^\[Round .*\n/gm, "") + rest;
    assert.ok(document.isClosed && textOf("a.pgn") === expected, said.join());
    await eventually(() =>
      assert.ok(window.visibleTextEditors.some((editor) => editor.document.getText() === expected)),
    );
  });

  it("leaves a file alone that the settings make read-only", async () => {
    folder = folderWith({ "a.pgn": THREE });
    await configure("readonlyInclude", { "**/a.pgn": true });
    await run("delete", "white:reti").then(() => configure("readonlyInclude"));
    assert.match(said.at(-1), /a\.pgn is read-only/);
    assert.equal(textOf("a.pgn"), THREE);
  });
});
