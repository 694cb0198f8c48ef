import { TextDocument } from "vscode-languageserver-textdocument";
import { fileTypeOfPath, indexBlock, PositionIndex } from "../../server/src/ide";
import { openMarked } from "./marked-file";

export const OPEN = "file:///open.pgn";
export const WHOLE = { start: { line: 0, character: 0 }, end: { line: 1e9, character: 0 } };

/** One open file with | for the cursor, and closed ones by name. */
export function workspaceOf(marked, closed = {}, language = "pgn") {
  const { file, text, at } = openMarked(marked, language);
  const workspace = new PositionIndex();
  workspace.setOpenFiles(new Map([[OPEN, file.model]]));
  workspace.work(() => false);
  for (const [name, content] of Object.entries(closed)) {
    const page = indexBlock(new TextEncoder().encode(content), fileTypeOfPath(name), {});
    workspace.addClosedFile(`file:///${name}`).addPage(page);
  }
  /** Such as "a.pgn:9 e4". */
  const shown = ({ uri, range }) => {
    const name = uri.slice("file:///".length);
    const document = TextDocument.create("", "", 0, uri === OPEN ? text : closed[name]);
    return `${name}:${range.start.line + 1} ${document.getText(range)}`;
  };
  return { workspace, file, text, at, shown };
}
