import { VARIANTS } from "../../chess/variants/registry";
import type { Document } from "../../document/document";
import { dateOf } from "../../edit/new-game";
import type { Game } from "../../game/game";
import { resultsOf } from "../../game/outcome";
import { isKnown, readTags } from "../../pgn/header";
import { DATE_TAGS, KNOWN_TAGS, MODES, TERMINATIONS, usualTagName } from "../../pgn/tags/known-tags";
import { type Span, textOf } from "../../text/span";
import type { Completion, Completions } from "./item";

const MOST_VALUES = 200;
const LONGEST_VALUE = 255;
const TITLES = ["GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"];

export function tagNames({ syntax: { text, tags, result, moves } }: Game, at: Span): Completions {
  // Until its first tag is typed, a new game is part of the one before.
  const isNewGame = at.start > (result ?? moves.at(-1) ?? at).start;
  const present = new Set(
    tags.filter((tag) => !isNewGame && tag.nameStart !== at.start).map((tag) => tag.name),
  );
  const hasValue = /^ *"/.test(text.slice(at.end, at.end + 10));
  // The editor may have closed the bracket already.
  const close = text[at.end] === "]" ? "" : "]";
  const items = [...KNOWN_TAGS]
    .filter(([name]) => !present.has(name))
    .map(([name, detail]): Completion => {
      if (hasValue) return { kind: "tag", label: name, detail, text: name };
      return {
        kind: "tag",
        label: name,
        detail,
        text: `${name} ""${close}`,
        snippet: `${name} "$1"${close}`,
      };
    });
  return { at, items };
}

function usualValues(game: Game, name: string, now: Date): readonly string[] {
  if (DATE_TAGS.includes(name)) return [dateOf(now)];
  if (name === "Result") return resultsOf(game);
  if (name === "Variant") return VARIANTS.map((variant) => variant.name);
  if (name === "Termination") return TERMINATIONS;
  if (name === "Mode") return MODES;
  if (name === "SetUp") return ["1"];
  if (/^(?:White|Black)Title$/.test(name)) return TITLES;
  return /^(?:White|Black)Type$/.test(name) ? ["human", "program"] : [];
}

/** The values that this tag has elsewhere in the file, as written. A player can have had either colour. */
function valuesInFile({ entries }: Document, name: string, typed: string): Set<string> {
  const names = /^(?:White|Black)/.test(name)
    ? ["White", "Black"].map((side) => side + name.slice(5))
    : [name];
  const values = new Set<string>();
  for (let index = entries.length - 1; index >= 0 && values.size < MOST_VALUES; index--) {
    const { text } = entries[index];
    for (const tag of readTags(text)) {
      if (tag.fault || !names.includes(tag.name)) continue;
      const value = textOf(text, tag.valueSpan);
      const isOther = value !== typed && isKnown(value) && value.length <= LONGEST_VALUE;
      if (isOther && value.toLowerCase().includes(typed.toLowerCase())) values.add(value);
    }
  }
  return values;
}

export function tagValues(
  document: Document,
  game: Game,
  writtenName: string,
  at: Span,
  typed: string,
  now: Date,
): Completions {
  const name = usualTagName(writtenName) ?? writtenName;
  const inFile =
    name === "Result" || name === "FEN" ? new Set<string>() : valuesInFile(document, name, typed);
  const values = new Set([...usualValues(game, name, now), ...inFile]);
  return {
    at,
    items: [...values].map((value) => ({ kind: "value", label: value, text: value })),
    isPartial: inFile.size >= MOST_VALUES,
  };
}
