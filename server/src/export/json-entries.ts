// JSON is read a game at a time, from one array or from objects one after another.
import type { Splitter } from "../document/splitting";
import type { Fault } from "../lint/faults";
import type { GameTree } from "../tree/tree";
import { treeOfPlain } from "./from-plain";
import type { UnreadableGame } from "./plain";
import { isUnreadableGame } from "./plain-shape";

const NOT_BETWEEN_GAMES = /[^\s,[\]]/;

/** No PGN starts like this: a tag has its name after the bracket, and a comment no quoted key. */
export const startsLikeJson = (head: string): boolean =>
  /^\s*(?:\[\s*\]\s*$|(?:\[\s*)?\{\s*"\w+"\s*:\s*(?:["[{]|(?:-?[\d.]+|null|true|false)\s*[,}]))/.test(head);

/** An entry ends with the brace that closes its first one, or with the comma after a value that is no game. */
export const endOfJsonGame: Splitter = (text, start) => {
  let depth = 0;
  let isInString = false;
  let hasValue = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else isInString = character !== '"';
    } else if (character === '"') isInString = hasValue = true;
    else if (character === "{") depth++;
    else if (character === "}" && --depth <= 0) return at + 1;
    else if (depth > 0) continue;
    else if (character === "," && hasValue) return at + 1;
    else hasValue ||= NOT_BETWEEN_GAMES.test(character);
  }
  return text.length;
};

/** Undefined for the brackets and commas after the last game. */
export function treeOfJson(entry: string): GameTree | UnreadableGame | Fault | undefined {
  const at = entry.search(NOT_BETWEEN_GAMES);
  if (at < 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(
      entry
        .slice(at)
        .trimEnd()
        .replace(/[,\]]$/, ""),
    );
  } catch {
    return { reason: "It is not valid JSON, or is cut short.", at };
  }
  if (isUnreadableGame(value)) return value;
  const tree = treeOfPlain(value);
  return "reason" in tree ? { reason: tree.reason, at } : tree;
}

/** Notices an array that is cut off between two games, where every entry is whole. */
export class ArrayEnds {
  private depth = 0;
  private endsInGame = false;

  note(entries: readonly string[]): void {
    for (const entry of entries) {
      for (const character of entry.split("{", 1)[0].replace(/"[^"]*"/g, ""))
        this.depth += Number(character === "[") - Number(character === "]");
    }
    const last = entries.at(-1);
    if (last !== undefined)
      this.endsInGame = last.includes("{") && endOfJsonGame(`${last} `, 0) > last.length;
  }

  /** False if the cut is inside a game, which is named for it. */
  get isOpen(): boolean {
    return this.depth > 0 && !this.endsInGame;
  }
}
