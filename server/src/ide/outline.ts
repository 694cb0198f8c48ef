import type { Entry } from "../document/document";
import { positionLine } from "../pgn/epd";
import type { Range } from "../text/lines";
import type { Span } from "../text/span";
import { excerpt } from "../text/wording";
import { glanceAt } from "./glance";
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
  const first = /\[\w+ "[^\r\n]*/.exec(text) ?? /\S[^\r\n]*/.exec(text);
  if (!first) return undefined;
  const tags = glanceAt({ text });
  const [White, Black, Event, Date, Result] = ["White", "Black", "Event", "Date", "Result"].map((name) =>
    shown(tags[name]),
  );
  const players = White || Black ? `${White ?? "?"} – ${Black ?? "?"}` : undefined;
  return {
    name: `${index + 1}. ${players ?? Event ?? "Untitled game"}`,
    detail: [Result, players && Event, Date].filter(Boolean).join(", "),
    head: { start: first.index, end: first.index + first[0].length },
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
