import { Buffer } from "node:buffer";
import { Lexer } from "../pgn/lexer";
import type { CodePage } from "./characters";
import { groupBy } from "../text/lists";

/** The bytes, as Latin-1 strings, of the characters that were not in UTF-8, by their offset in an entry. */
export type Spellings = ReadonlyMap<number, string>;

const NON_ASCII = /[^\0-\x7f]/gu;

const inUtf8 = (character: string): string => Buffer.from(character).toString("latin1");

interface Part {
  /** Equal for parts that differ only in layout. */
  key: string;
  /** Empty unless the part is a tag. */
  tagName: string;
  characters: { text: string; at: number }[];
}

/** The tags, comments and words that hold characters above ASCII. */
function partsOf(text: string): Part[] {
  const starts = [0];
  for (const lexer = new Lexer(text); lexer.next();) starts.push(lexer.start);
  return starts.flatMap((start, index) => {
    const part = text.slice(start, starts[index + 1]);
    const characters = Array.from(part.matchAll(NON_ASCII), (match) => ({
      text: match[0],
      at: start + match.index,
    }));
    if (characters.length === 0) return [];
    return {
      key: part.replace(/[\t-\r ]+/g, ""),
      tagName: /^\[\s*(\w+)/.exec(part)?.[1].toLowerCase() ?? "",
      characters,
    };
  });
}

/** Hands out the items of each key in their order. */
function queuesOf<Item>(items: Item[], keyOf: (item: Item) => string): (key: string) => Item | undefined {
  const stacks = groupBy(items.toReversed(), keyOf);
  return (key) => stacks.get(key)?.pop();
}

/** For each character of a changed entry, its offset in the original. Parts are matched first, since they may move. */
function originsOf(original: string, changed: string): Map<number, number | undefined> {
  const origins = new Map<number, number | undefined>();
  const unmatched = new Set(partsOf(original));
  const nextPart = queuesOf([...unmatched], ({ key }) => key);
  const edited = partsOf(changed).filter(({ key, characters }) => {
    const twin = nextPart(key);
    if (!twin) return true;
    unmatched.delete(twin);
    characters.forEach(({ at }, index) => origins.set(at, twin.characters[index].at));
    return false;
  });
  const charactersOf = (parts: Part[]): { key: string; at: number }[] =>
    parts.flatMap(({ tagName, characters }) =>
      characters.map(({ text, at }) => ({ key: tagName + text, at })),
    );
  const nextCharacter = queuesOf(charactersOf([...unmatched]), ({ key }) => key);
  for (const { key, at } of charactersOf(edited)) origins.set(at, nextCharacter(key)?.at);
  return origins;
}

/** An entry with letters that all came from UTF-8 stays in UTF-8, though its file has a code page too. */
const staysUtf8 = (original: string, spellings: Spellings): boolean =>
  spellings.size === 0 && Buffer.byteLength(original) > original.length;

/** Whether `spell` can write every letter of the changed entry in the entry's own encoding. */
export function canSpell(
  original: string,
  spellings: Spellings,
  changed: string,
  page: CodePage | undefined,
): boolean {
  if (!page || staysUtf8(original, spellings)) return true;
  return [...new Set(changed.match(NON_ASCII))].every(
    (character) => original.includes(character) || page.bytesOf(character) !== undefined,
  );
}

/**
 * The bytes of an entry once changed. Each character keeps those it had, and a new one is written in the code page, or
 * in UTF-8 if that lacks it.
 */
export function spell(
  original: string,
  spellings: Spellings,
  changed: string,
  page: CodePage | undefined,
): Buffer {
  if (!page || staysUtf8(original, spellings)) return Buffer.from(changed);
  const origins = changed === original || spellings.size === 0 ? undefined : originsOf(original, changed);
  const bytes = changed.replace(NON_ASCII, (character, at: number) => {
    const origin = changed === original ? at : (origins?.get(at) ?? original.indexOf(character));
    return (origin < 0 ? page.bytesOf(character) : spellings.get(origin)) ?? inUtf8(character);
  });
  return Buffer.from(bytes, "latin1");
}
