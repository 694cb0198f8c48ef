const FEN_TAG = /\[\s*FEN\s*"([^"]*)"?\s*\]?/g;
/** Four fields, and the counters if they follow. */
const EPD_POSITION = /^[^\s;]+(?:\s+[^\s;]+){0,3}(?:\s+-?\d+(?=[\s;]|$)){0,2}/;

/** The FEN written at a place in a line, with its mistakes: they are what the user wants explained. */
export function writtenFen(languageId: string, line: string, character: number): string | undefined {
  if (languageId === "fen" || languageId === "epd") {
    const text = line.trim();
    if (text === "" || /^(?:[#%]|\/\/ )/.test(text)) return undefined;
    if (languageId === "fen") return text;
    // EPD needs no counters, so their absence is no mistake to explain.
    return EPD_POSITION.exec(text)?.[0].replace(/\s(?:-|[a-z]\d+)$/, "$& 0 1");
  }
  const tags = [...line.matchAll(FEN_TAG)];
  const underCursor = tags.find((tag) => tag.index <= character && character <= tag.index + tag[0].length);
  return (underCursor ?? tags.find((tag) => tag[0].trim() === line.trim()))?.[1];
}
