import type { Entry } from "../document/document";
import { positionLine } from "../pgn/epd";
import { knownValue, playersOf, readTags, titleOf } from "../pgn/header";
import { tagNamed } from "../pgn/syntax";
import { endOfLine, type Range } from "../text/lines";
import type { Span } from "../text/span";
import { excerpt } from "../text/wording";
import type { OpenFile } from "./open-file";

/** An editor asks again after every edit, so a large file is outlined only around the last one. */
const MOST_ENTRIES = 2000;

export function outlinedEntries({ document: { entries }, findings }: OpenFile): Entry[] {
  const first = Math.max(0, Math.min(findings.focusIndex - MOST_ENTRIES / 2, entries.length - MOST_ENTRIES));
  return entries.slice(first, first + MOST_ENTRIES);
}

export interface Heading {
  name: string;
  detail: string;
  range: Range;
  /** Its first line. */
  head: Range;
}

const shown = (value = ""): string | undefined => (/^[?.\s]*$/.test(value) ? undefined : excerpt(value, 60));

function describe(
  file: OpenFile,
  { text, index }: Entry,
): { name: string; detail: string; head: Span } | undefined {
  if (file.type !== "pgn") {
    const head = positionLine(text);
    return (
      head && {
        name: `${index + 1}. ${shown(/\bid "([^"\r\n]*)"/.exec(text)?.[1]) ?? "Position"}`,
        detail: "",
        head,
      }
    );
  }
  const tags = readTags(text);
  const start = tags[0]?.start ?? text.search(/\S/);
  if (start < 0) return undefined;
  const [result, event, date] = [
    tagNamed({ tags }, "Result")?.value,
    playersOf(tags) && knownValue(tags, "Event"),
    knownValue(tags, "Date"),
  ];
  return {
    name: `${index + 1}. ${titleOf(tags)}`,
    detail: [shown(result), event, date].filter(Boolean).join(", "),
    head: { start, end: endOfLine(text, start) },
  };
}

export function* headings(file: OpenFile): Iterable<Heading[]> {
  for (const entry of outlinedEntries(file)) {
    const found = describe(file, entry);
    if (!found) continue;
    const lines = entry.lines();
    const end = Math.max(found.head.end, entry.text.trimEnd().length);
    yield [
      {
        name: found.name,
        detail: found.detail,
        range: lines.rangeOf({ start: 0, end }),
        head: lines.rangeOf(found.head),
      },
    ];
  }
}
