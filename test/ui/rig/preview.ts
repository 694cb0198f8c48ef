import assert from "node:assert/strict";
import { eventually } from "../../editor/eventually";
import { TestClient } from "../../support/lsp-client";
import { afterTest, openPage, part, tell } from "./page";

/** For the start position. */
export const ENGINE_VIEW = {
  engine: "Stockfish 15.1",
  depth: 20,
  score: "+0.30",
  advantage: 0.1,
  arrow: { from: "g1", to: "f3" },
  lines: ["Nf3 d5", "e4 e5", "d4 Nf6"].map((line) => ({
    score: "+0.30",
    text: `1. ${line}`,
    sans: line.split(" "),
  })),
};

/** The preview's panel and the editor, over the real server. */
class FakeEditor {
  position = { line: 0, character: 0 };
  settings = { flipped: false, whyReadOnly: undefined, colors: "brown", autoplaySeconds: 0.1 };
  showsExplorer = false;
  showsEngine = false;
  private query = "";
  /** The requests that are for VS Code to carry out. */
  asked = [];
  private version = 1;
  private queue = Promise.resolve();
  private knownGame;

  constructor(
    readonly client,
    readonly uri,
  ) {}

  get text() {
    return this.client.text(this.uri);
  }

  get source() {
    return { uri: this.uri, version: this.version, position: this.position };
  }

  expectText(expected) {
    return eventually(() => assert.equal(this.text, expected));
  }

  expectAsked(expected) {
    return eventually(() => assert.deepEqual(this.asked, expected));
  }

  async showEngine() {
    await part("#engine-toggle").click();
    await part("#eval-bar").waitFor();
    await tell({ type: "engine", view: ENGINE_VIEW, source: this.source });
    await part(".engine-line").first().waitFor();
  }

  async showExplorer() {
    await eventually(async () => assert.ok((await this.request("pgn/explorer")).isComplete));
    await part("#explorer-toggle").click();
    await part("#explorer-body:not(.stale)").waitFor();
  }

  /** Puts the cursor after `needle`. */
  click(needle) {
    this.position = this.client.rangeOf(this.uri, needle).end;
    return this.redraw();
  }

  /** Changes the text as the user would in the editor. */
  async replace(needle, newText) {
    this.edit([{ range: this.client.rangeOf(this.uri, needle), newText }]);
    await this.redraw();
  }

  /** Answers nothing while `work` runs, like a busy server. */
  async whileBusy(work) {
    let release;
    const busy = new Promise((resolve) => (release = resolve));
    void this.inTurn(() => busy);
    await work();
    release();
  }

  /** Resolves when all that has been asked is done. */
  redraw() {
    return this.inTurn(async () => {
      const { source, showsEngine, showsExplorer } = this;
      const view = await this.view();
      this.knownGame = view?.gameKey;
      await tell({ type: "view", view, source, showsEngine, showsExplorer, ...this.settings });
      const { query } = this;
      if (showsExplorer)
        await tell({ type: "explorer", view: await this.request("pgn/explorer", { query }), source, query });
    });
  }

  handlers = {
    ready: () => this.redraw(),
    catchUp: () => this.redrawAfter(() => undefined),
    flip: () => this.redrawAfter(() => (this.settings.flipped = !this.settings.flipped)),
    nextColors: () => this.redrawAfter(() => (this.settings.colors = "green")),
    toggleExplorer: () => this.redrawAfter(() => (this.showsExplorer = !this.showsExplorer)),
    toggleEngine: () => this.redrawAfter(() => (this.showsEngine = !this.showsEngine)),
    openGame: (...place) => void this.asked.push(place),
    runFileCommand: (command) => this.inTurn(() => void this.asked.push([command, this.text])),
    step: (step) =>
      this.redrawAfter(async () => (this.position = (await this.view()).steps[step] ?? this.position)),
    games: (query, skip) => this.request("pgn/games", { query, skip }),
    filterExplorer: (query) => this.redrawAfter(() => void (this.query = query)),
    complete: (within, query, offset) =>
      this.client.request("pgn/queryCompletion", {
        scope: within === "file" ? [this.uri] : [],
        query,
        offset,
      }),
    act: ({ action, source }) =>
      this.redrawAfter(async () => {
        const { version, position } = source ?? this.source;
        if (version !== this.version) return { refusal: "Nothing was written: the text has changed." };
        const { edits, cursor, refusal, field, taken } = await this.request("pgn/previewAction", {
          position,
          action,
        });
        const { whyReadOnly } = this.settings;
        if (edits.length > 0 && whyReadOnly) return { refusal: whyReadOnly };
        if (edits.length > 0) this.edit(edits);
        if (!refusal) this.position = cursor;
        return { refusal, field, taken, reached: refusal ? undefined : this.source };
      }),
  };

  private edit(edits) {
    this.version++;
    void this.client.apply(this.uri, edits);
  }

  private request(method, more = {}) {
    return this.client.request(method, { textDocument: { uri: this.uri }, position: this.position, ...more });
  }

  view() {
    return this.request("pgn/preview", {
      flipped: this.settings.flipped,
      knownGame: this.knownGame,
      collapse: true,
    });
  }

  private inTurn(task) {
    return (this.queue = this.queue.then(task));
  }

  private async redrawAfter(task) {
    const answer = await this.inTurn(task);
    await this.redraw();
    return answer;
  }
}

export let client;
let opened = 0;
before(async () => (client = await TestClient.start()));
after(() => client?.stop());

/** Opens a file, which is closed after the test. */
export async function openFile(text, name = "game.pgn") {
  const uri = `untitled:/${++opened}/${name}`;
  await client.open(uri, text, undefined, name.split(".").at(-1));
  afterTest(() => client.notify("textDocument/didClose", { textDocument: { uri } }));
  return uri;
}

export async function openPreview(text, { name, size, ...settings } = {}) {
  const editor = new FakeEditor(client, await openFile(text, name));
  Object.assign(editor.settings, settings);
  await openPage("preview", editor.handlers, size);
  await part("#caption").waitFor();
  return editor;
}

/** What the server says of the start of a text. */
export const viewOf = async (text) => new FakeEditor(client, await openFile(text)).view();
