// The Games view's actions on a real folder, with a stand-in for the editor and for the list.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import { ClosedFileIndex } from "../../server/src/collection/positions/indexed-file";
import { textHoldsChess } from "../../server/src/document/file-type";
import { decodeAll } from "../../server/src/encoding/codec";
import { GameActions } from "../../server/src/ide";
import { DiskReader } from "../../server/src/indexing/disk-reader";
import { DISK_STORE } from "../../server/src/indexing/disk-store";
import { realUri } from "../../server/src/indexing/listing";
import { PageBuilders } from "../../server/src/indexing/page-builders";
import { folderWith } from "./command";
import { split } from "./fixtures";

/** The games of a file, as our reader finds them. */
export const gamesIn = (bytes) =>
  split(decodeAll(Buffer.from(bytes))).filter((text) => textHoldsChess("pgn", text));

export class ActionRig {
  /** By the names of their files. */
  documents: Record<string, { text: string; isUnsaved?: boolean; encoding?: string }> = {};
  configuration = {};
  store = { ...DISK_STORE };
  largestEdited = 50e6;
  pause: (share: number) => Promise<void> = async () => undefined;
  readonly actions = new GameActions();
  readonly folder: string;

  constructor(files) {
    this.folder = folderWith(files);
  }

  path = (name) => join(this.folder, name);
  uri = (name) => pathToFileURL(this.path(name)).href;
  bytes = (name) => readFileSync(this.path(name));
  text = (name) => this.bytes(name).toString();

  get host() {
    const { store, configuration, largestEdited, pause } = this;
    const stateOf = async (uri) => {
      const open = this.documents[basename(fileURLToPath(uri))];
      const document = open && { uri, version: 1, texts: split(open.text) };
      const real = await realUri(uri).catch(() => uri);
      const editor = open && {
        document,
        encoding: open.encoding ?? "utf8",
        unsaved: open.isUnsaved ? document : undefined,
      };
      return { uri, realUri: real, store, configuration, openAs: open ? [uri] : [], ...editor };
    };
    return { stateOf, largestEdited, pause };
  }

  /** Lists games such as "a.pgn:2", which count from 1. The blocks are small, so that a file has many. */
  async choose(...games: string[]) {
    const names = [...new Set(games.map((game) => game.split(":")[0]))];
    const files = [];
    for (const name of names) files.push({ uri: this.uri(name), content: await this.contentOf(name) });
    return {
      files,
      fileIndexes: games.map((game) => names.indexOf(game.split(":")[0])),
      entries: games.map((game) => Number(game.split(":")[1]) - 1),
    };
  }

  private async contentOf(name) {
    if (this.documents[name]) return { texts: split(this.documents[name].text) };
    const reader = new DiskReader({ folder: undefined, build: "" }, new PageBuilders(), 16_000);
    const [index, marks] = [new ClosedFileIndex(), []];
    for await (const step of reader.pages({
      uri: this.uri(name),
      configuration: this.configuration,
      known: [],
    })) {
      if ("count" in step) continue;
      index.addPage(step.page);
      marks.push(step.mark);
    }
    return { parts: index.parts, marks };
  }

  /** The action's target is a name. */
  plan(action, chosen) {
    return this.actions.plan(
      action.target ? { ...action, target: this.uri(action.target) } : action,
      chosen,
      this.host,
    );
  }

  async apply(plan) {
    await this.actions.apply(plan.id, this.host);
    for (const { uri, ...edit } of plan.edits) {
      const open = this.documents[basename(fileURLToPath(uri))];
      open.text = TextDocument.applyEdits(TextDocument.create(uri, "pgn", 1, open.text), [edit]);
    }
    return plan;
  }

  async act(action, ...games: string[]) {
    return this.apply(await this.plan(action, await this.choose(...games)));
  }

  async undo(id?: number) {
    return this.apply(await this.actions.planUndo(id, this.host));
  }
}
