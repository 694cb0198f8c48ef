import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { URI } from "vscode-uri";
import { eventually } from "../../editor/eventually";
import { TestClient } from "../../support/lsp-client";
import { afterTest, openPage, part, tell } from "./page";

/** The room that the view gets with the side bar open, in a window of 1366×730 and of 1920×1080. */
export const WHOLE = { laptop: { width: 1018, height: 636 }, desktop: { width: 1572, height: 986 } };

/** The Games view's panel, over a real server with a folder of its own. */
class FakeGames {
  /** What the page has asked VS Code to do. */
  asked = [];
  /** The lists that the page has not released. */
  lists = new Set();
  /** Lists wait for this. */
  gate = Promise.resolve();

  constructor(
    readonly client,
    readonly folder,
    private readonly start,
  ) {}

  uriOf = (name) => URI.file(join(this.folder, name)).toString();

  /** Changes a closed file, as another program would. */
  async write(name, text) {
    writeFileSync(join(this.folder, name), text);
    await this.client.notify("workspace/didChangeWatchedFiles", {
      changes: [{ uri: this.uriOf(name), type: 2 }],
    });
  }

  /** Answers no list while `work` runs, like a busy server. */
  async whileBusy(work) {
    let release;
    this.gate = new Promise((resolve) => (release = resolve));
    await work();
    release();
  }

  expectAsked = (expected) => eventually(() => assert.deepEqual(this.asked, expected));

  private ask = (method) => (params) => this.client.request(`pgn/${method}`, params).catch(() => undefined);

  handlers = {
    ready: async () => tell({ type: "start", chosen: 0, query: "", sort: [], ...(await this.start(this)) }),
    remember: () => undefined,
    list: async (params) => {
      const list = await this.ask("gameList")(params);
      this.lists.add(list?.id);
      await this.gate;
      return list;
    },
    count: async (params) => {
      const { id, count } = await this.ask("gameList")(params);
      this.handlers.release(id);
      return count;
    },
    release: (list) => {
      this.lists.delete(list);
      this.client.notify("pgn/gameListReleased", { list }).catch(() => undefined);
    },
    rows: this.ask("gameRows"),
    board: this.ask("gameBoard"),
    complete: this.ask("queryCompletion"),
    open: async (params) => {
      const { uri, position } = await this.ask("gameLocation")(params);
      return this.asked.push(["open", uri.split("/").at(-1), position.line]) > 0;
    },
    /** An action is listed with its games' White players. */
    act: async (name, { list, rows }) => {
      const games = await Promise.all(rows.map((span) => this.ask("gameRows")({ list, ...span })));
      this.asked.push([name, ...games.flat().map(({ white }) => white)]);
    },
    undo: () => void this.asked.push(["undo"]),
  };
}

/** Shows the first of `files`. `start` gives what else the panel starts with. */
export async function openGames(files, { size = WHOLE.laptop, start = () => ({}) } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pgn-games-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const client = await TestClient.start({
    workspaceFolders: [{ uri: URI.file(folder).toString(), name: "games" }],
  });
  afterTest(async () => {
    await client.stop();
    rmSync(folder, { recursive: true });
  });
  const [name] = Object.keys(files);
  const panel = new FakeGames(client, folder, async () => ({
    scopes: [
      { name, scope: [panel.uriOf(name)] },
      { name: "Workspace", scope: [] },
    ],
    ...(await start(panel)),
  }));
  client.connection.onNotification("pgn/indexChanged", () => void tell({ type: "changed" }));
  await openPage("games", panel.handlers, size);
  await part("#summary:not(:has(#progress))").waitFor();
  return panel;
}

export const row = (index) => part(`#game-table-${index}`);

/** The White players of the rows that match a selector. */
export const expectWhites = (expected, rows = "tr") =>
  eventually(async () => assert.deepEqual(await part(`tbody ${rows} .of-white`).allTextContents(), expected));

export const expectSelected = (expected) => expectWhites(expected, '[aria-selected="true"]');
