import type { FileFacts, GameActionName } from "../../../protocol";
import type { ChosenGames } from "./chosen";
import type { ActionHost, FileState, PieceReader } from "./host";
import { changedSinceListed, changesSources, naming, tooLargeToChange } from "./messages";
import { readInBlocks, readWhole, type StoredFile } from "./stored-file";

/** In bytes, of the files that one action changes. They are held in memory, and kept for undoing it. */
export const MOST_CHANGED = 200e6;

interface Source {
  state: FileState;
  /** Of a saved file, before it was read. */
  facts?: FileFacts;
  file?: StoredFile;
}

export const sizeOf = ({ unsaved }: FileState, facts: FileFacts | undefined): number =>
  unsaved?.texts.reduce((sum, { length }) => sum + length, 0) ?? facts?.size ?? 0;

/** The chosen games, and the files that they are in. Close it when done. */
export class Sources {
  readonly count: number;
  private reader: PieceReader | undefined;

  private constructor(
    private readonly chosen: ChosenGames,
    private readonly sources: Source[],
    private readonly host: ActionHost,
  ) {
    this.count = chosen.entries.length;
  }

  /** It reads no games yet, and refuses at once what is too large for the action. */
  static async of(chosen: ChosenGames, name: GameActionName, host: ActionHost): Promise<Sources> {
    const sources: Source[] = [];
    for (const { uri } of chosen.files) {
      const state = await host.stateOf(uri);
      const facts = state.unsaved
        ? undefined
        : await naming(uri, "cannot be read", () => state.store.stat(uri));
      if (!state.unsaved && !facts) throw changedSinceListed(uri);
      const isTooLarge = (facts?.size ?? 0) > host.largestEdited && state.openAs.length === 0;
      if (isTooLarge && changesSources(name)) throw tooLargeToChange(name, [state]);
      sources.push({ state, facts });
    }
    const total = sources.reduce((sum, { facts }) => sum + (facts?.size ?? 0), 0);
    if (total > MOST_CHANGED && changesSources(name)) throw tooLargeToChange(name, chosen.files);
    return new Sources(chosen, sources, host);
  }

  get states(): FileState[] {
    return this.sources.map(({ state }) => state);
  }

  /** Of all but the file at a real address. */
  sizesBeside(realUri: string | undefined): { uri: string; size: number }[] {
    return this.sources
      .filter(({ state }) => state.realUri !== realUri)
      .map(({ state, facts }) => ({ uri: state.uri, size: sizeOf(state, facts) }));
  }

  /** Each file read whole, so that it can be changed, with the numbers of its chosen entries. */
  async whole(): Promise<{ file: StoredFile; entries: Set<number> }[]> {
    const { files, fileIndexes, entries } = this.chosen;
    const found: { file: StoredFile; entries: Set<number> }[] = [];
    for (const [index, source] of this.sources.entries()) {
      source.file ??= await readWhole(source.state, files[index].content);
      found.push({ file: source.file, entries: new Set() });
      await this.host.pause(0);
    }
    for (let row = 0; row < this.count; row++) found[fileIndexes[row]].entries.add(entries[row]);
    return found;
  }

  /** In the list's order, with a pause after each, and progress that runs over `shares`. */
  async *games(shares = [0, 1], count = this.count): AsyncGenerator<{ file: StoredFile; entry: number }> {
    const { fileIndexes, entries } = this.chosen;
    for (let row = 0; row < Math.min(count, this.count); row++) {
      const index = fileIndexes[row];
      yield { file: this.sources[index].file ?? (await this.open(index)), entry: entries[row] };
      await this.host.pause(shares[0] + ((shares[1] - shares[0]) * row) / this.count);
    }
  }

  /** All of them, in the order of their first games in the list. */
  async files(): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for (const index of this.sources.keys()) {
      files.push(this.sources[index].file ?? (await this.open(index)));
      await this.host.pause(0);
    }
    return files;
  }

  /** A block is checked once, and its games are read later. So its file must not have changed in between. */
  async checkUnchanged(): Promise<void> {
    for (const { state, facts, file } of this.sources) {
      if (!file || file.whole || !facts) continue;
      if ((await state.store.stat(state.uri))?.stamp !== facts.stamp) throw changedSinceListed(state.uri);
    }
  }

  close(): void {
    this.reader?.close();
  }

  private async open(index: number): Promise<StoredFile> {
    const [source, { content }] = [this.sources[index], this.chosen.files[index]];
    const { state } = source;
    const isClosed = "marks" in content && state.openAs.length === 0;
    const reader = isClosed && state.store.pieceReader && (this.reader ??= state.store.pieceReader());
    return (source.file = await (reader
      ? naming(state.uri, "cannot be read", async () => readInBlocks(state, content, reader))
      : readWhole(state, content)));
  }
}
