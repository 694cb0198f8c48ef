// Results in a file that is too large for the editor lead to a document of that one game.
import type { Location } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { type EntryIdentity, fileNameOf, identityOfText, type Place } from "../ide";
import { LONE_GAME_REQUEST, LONE_SCHEME, type LoneGame } from "../protocol";
import { loneGameAt, normalized } from "./closed-files";
import type { Server } from "./requests";

type NamedEntry = EntryIdentity & { index: number; origin: Place };

/** It ends in the file's name, which gives the document its language. Tags add no folder to the path. */
function addressOf(file: string, { title, hash, index, origin }: NamedEntry): string {
  const number = (index + 1).toLocaleString("en");
  const name = `${title ? `${title} · game` : "Position"} ${number} of ${fileNameOf(file)}`;
  const game: LoneGame = { file, line: origin.line, character: origin.character, hash };
  const path = `/${name.replace(/[/\\\p{Surrogate}]/gu, "-")}`;
  return URI.from({ scheme: LONE_SCHEME, path, query: JSON.stringify(game) }).toString();
}

const placeIn = (origin: Place, { line, character }: Place): Place => ({
  line: line - origin.line,
  character: character - (line === origin.line ? origin.character : 0),
});

export const isTooLarge = ({ client, workspace }: Server, uri: string): boolean =>
  workspace.indexer.sizeOf(uri) > (client.options.largestFile ?? Infinity);

/** A location that the editor can open. Every result that may lie in a closed file goes through here. */
export function openableLocation(server: Server, location: Location): Location {
  const { uri, range } = location;
  const entry = isTooLarge(server, uri) && server.workspace.indexer.positions.closedEntryAt(uri, range.start);
  if (!entry) return location;
  const { origin } = entry;
  return {
    uri: addressOf(uri, entry),
    range: { start: placeIn(origin, range.start), end: placeIn(origin, range.end) },
  };
}

export function registerLoneGames({ connection, workspace: { indexer, configurations } }: Server): void {
  connection.onRequest(LONE_GAME_REQUEST, async ({ uri }) => {
    const game = loneGameAt(uri);
    if (!game) return null;
    const entry = await indexer.readEntry(game.file, game);
    if (!entry) return null;
    // The disk may be ahead of the index, so it is the text that must lead to this very address.
    const { configuration } = await configurations.settingsFor(game.file);
    const found = addressOf(game.file, { ...entry, ...identityOfText(entry.text, game.file, configuration) });
    return found === normalized(uri) ? entry.text : null;
  });
}
