const HEAD_LENGTH = 4000;
const TELLING_TAG =
  /\[(White|Black|WhiteElo|BlackElo|Event|Site|Date|UTCDate|Result|ECO|Opening|Variant)\s+"((?:[^"\\\r\n]|\\.)*)"/g;

/** The tags that tell games apart, from a glance at the text. Parsing thousands of games would take seconds. */
export function glanceAt({ text }: { text: string }): Partial<Record<string, string>> {
  const tags: Partial<Record<string, string>> = {};
  for (const [, name, value] of text.slice(0, HEAD_LENGTH).matchAll(TELLING_TAG))
    tags[name] ??= value.replace(/\\(["\\])/g, "$1");
  return tags;
}
