// The games of a selection, as an action takes them.
import type { Part } from "../../../collection/positions/indexed-file";
import type { GameSelection, GameSort } from "../../../protocol";
import { finished } from "../../../text/task";
import type { BlockMark } from "../../workspace/closed-file-reader";
import type { GameLists } from "../game-lists";
import type { GameFile } from "../listed-file";
import { nothingDone } from "./messages";

/** A file as it was when a list was made: the texts of an open one's entries, or a closed one's blocks. */
export type ListedContent =
  { texts: readonly string[] } | { parts: readonly Part[]; marks: readonly BlockMark[] };

/** In the list's order. Each is an index into `files`, and the number of its entry there, from 0. */
export interface ChosenGames {
  /** Only those that have a chosen game, in the order of their first. */
  files: { uri: string; content: ListedContent }[];
  fileIndexes: ArrayLike<number>;
  entries: ArrayLike<number>;
  /** The list's, written as for `convert --sort`, if a file can be sorted so. */
  order?: string;
}

const contentOf = ({ open, closed, parts }: GameFile): ListedContent =>
  open ? { texts: open.entries.map(({ text }) => text) } : { parts, marks: closed?.marks ?? [] };

function orderOf(sort: readonly GameSort[]): string | undefined {
  const keys = sort.filter(({ column }) => column !== "file");
  if (keys.some(({ column }) => column === "number" || column === "findings")) return undefined;
  return (
    keys.map(({ column, isDescending }) => (isDescending ? "-" : "") + column.toLowerCase()).join() ||
    undefined
  );
}

export function chosenIn(lists: GameLists, selection: GameSelection): ChosenGames {
  const [list, selected] = [lists.get(selection.list), finished(lists.selected(selection))];
  if (!list || !selected) throw nothingDone("the list has changed. Check the games, and try again.");
  const used = new Map([...new Set(selected.fileOf)].map((file, index) => [file, index]));
  return {
    files: [...used.keys()].map((at) => ({
      uri: selected.files[at].uri,
      content: contentOf(selected.files[at]),
    })),
    fileIndexes: selected.fileOf.map((file) => used.get(file) ?? 0),
    entries: selected.indexes,
    order: orderOf(list.sort),
  };
}
