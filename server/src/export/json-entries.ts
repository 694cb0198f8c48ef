// JSON is read a game at a time, from one array or from objects one after another.
import type { Splitter } from "../document/splitting";
import type { GameTree } from "../game/tree";
import type { Fault } from "../runs/read-run";
import { treeOfPlain } from "./from-plain";

const NOT_BETWEEN_GAMES = /[^\s,[\]]/;

/** No PGN starts like this: a tag has its name after the bracket, and a comment no quoted key. */
export const startsLikeJson = (head: string): boolean =>
  /^\s*(?:\[\s*\]\s*$|(?:\[\s*)?\{\s*"\w+"\s*:\s*["[{])/.test(head);

/** An entry ends with the brace that closes its first one. */
export const endOfJsonGame: Splitter = (text, start) => {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else isInString = character !== '"';
    } else if (character === '"') isInString = true;
    else if (character === "{") depth++;
    else if (character === "}" && --depth <= 0) return at + 1;
  }
  return text.length;
};

/** Undefined for the brackets and commas after the last game. */
export function treeOfJson(entry: string): GameTree | Fault | undefined {
  const at = entry.search(NOT_BETWEEN_GAMES);
  if (at < 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(entry.slice(at));
  } catch {
    return { reason: "It is not valid JSON, or is cut short.", at };
  }
  const tree = treeOfPlain(value);
  return "reason" in tree ? { reason: tree.reason, at } : tree;
}
