import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  type Connection,
  type DocumentSymbol,
  type DocumentSymbolParams,
  type FoldingRangeParams,
  InsertTextFormat,
  type SelectionRange,
  type SelectionRangeParams,
  type SymbolInformation,
  SymbolKind,
} from "vscode-languageserver";
import { completionsAt } from "../ide/completion/completion";
import { folds } from "../ide/folding";
import { lineUpTo, neighbouringGame } from "../ide/navigation";
import type { OpenFile } from "../ide/open-file";
import { type Heading, headings } from "../ide/outline";
import { enclosingSpans } from "../ide/selection";
import { LINE_REQUEST, NEIGHBOUR_REQUEST, type NeighbourParams, type PlaceParams } from "../protocol";
import type { Client } from "./client";
import type { Answer } from "./requests";
import { inSlices } from "./slices";

const KINDS = {
  move: CompletionItemKind.Value,
  tag: CompletionItemKind.Property,
  value: CompletionItemKind.Text,
  result: CompletionItemKind.Keyword,
  glyph: CompletionItemKind.Constant,
  game: CompletionItemKind.Snippet,
};

function complete(
  client: Client,
  file: OpenFile,
  { position, context }: CompletionParams,
): CompletionList | null {
  const { entry, offset } = file.document.locate(position);
  const game = file.analysisOf(entry);
  const found = game.kind === "game" ? completionsAt(file.document, game, offset, new Date()) : undefined;
  // A quote that closes a value must not bring up moves.
  if (!found || (context?.triggerCharacter && found.items[0]?.kind === "move")) return null;
  const range = entry.lines().rangeOf(found.at);
  const items = found.items.map(({ kind, label, detail, filter, text, snippet }, index): CompletionItem => {
    const isSnippet = snippet !== undefined && client.takesSnippets;
    return {
      label,
      kind: client.completionKinds.includes(KINDS[kind]) ? KINDS[kind] : CompletionItemKind.Text,
      detail,
      filterText: filter ?? label,
      sortText: String(index).padStart(4, "0"),
      textEdit: { range, newText: (isSnippet ? snippet : text).replaceAll("\n", file.lineEnd) },
      insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    };
  });
  return { isIncomplete: found.isPartial ?? false, items };
}

function symbolsOf(client: Client, uri: string, found: Heading[]): DocumentSymbol[] | SymbolInformation[] {
  const kind = client.symbolKinds.includes(SymbolKind.Event) ? SymbolKind.Event : SymbolKind.Module;
  if (!client.nestsSymbols) return found.map(({ name, range }) => ({ name, kind, location: { uri, range } }));
  return found.map(({ name, detail, range, head }) => ({ name, detail, kind, range, selectionRange: head }));
}

function selectionRanges(file: OpenFile, { positions }: SelectionRangeParams): SelectionRange[] {
  return positions.map((position) => {
    const { entry, offset } = file.document.locate(position);
    const lines = entry.lines();
    const ranges = enclosingSpans(file.analysisOf(entry), offset).map((span) => lines.rangeOf(span));
    const innermost = ranges.reduceRight<SelectionRange | undefined>(
      (parent, range) => ({ range, parent }),
      undefined,
    );
    return innermost ?? { range: { start: position, end: position } };
  });
}

export function registerEditing(connection: Connection, client: Client, answer: Answer): void {
  connection.onCompletion(answer((file, params: CompletionParams) => complete(client, file, params)));
  connection.onDocumentSymbol(
    answer(async (file, { textDocument }: DocumentSymbolParams, token) =>
      symbolsOf(client, textDocument.uri, await inSlices(file, token, headings(file))),
    ),
  );
  connection.onFoldingRanges(
    answer(async (file, _: FoldingRangeParams, token) => {
      const found = await inSlices(file, token, folds(file, client.mostFolds));
      return client.foldsComments ? found : found.map(({ startLine, endLine }) => ({ startLine, endLine }));
    }),
  );
  connection.onSelectionRanges(answer(selectionRanges));
  connection.onRequest(
    LINE_REQUEST,
    answer((file, { position }: PlaceParams) => {
      const { entry, offset } = file.document.locate(position);
      const game = file.analysisOf(entry);
      return (game.kind === "game" ? lineUpTo(game, offset) : undefined) ?? null;
    }),
  );
  connection.onRequest(
    NEIGHBOUR_REQUEST,
    answer(
      (file, { position, step }: NeighbourParams) => neighbouringGame(file.document, position, step) ?? null,
    ),
  );
}
