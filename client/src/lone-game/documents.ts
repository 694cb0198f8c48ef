// A lone game is one game or position of a file that is too large for VS Code, in a read-only tab of its own.
import { type TextDocument, Uri } from "vscode";
import { LONE_SCHEME, loneGameOf } from "../../../server/src/protocol";
import { tell } from "../notices";

export const READ_ONLY =
  "This is a read-only view of part of a large file. To edit it, copy it into another file.";

export const isLone = ({ uri }: Pick<TextDocument, "uri">): boolean => uri.scheme === LONE_SCHEME;

/** The file that a document is, or is part of. */
export function fileOf(uri: Uri): Uri {
  const game = loneGameOf(uri);
  return game ? Uri.parse(game.file) : uri;
}

/** True for a lone game, and the user is then told why it cannot be edited. */
export function refuseIfLone(document: TextDocument): boolean {
  if (isLone(document)) tell(READ_ONLY);
  return isLone(document);
}
