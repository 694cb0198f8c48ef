import { TextDocument } from "vscode-languageserver-textdocument";
import { openChessFile } from "../../server/src/ide";

const documentOf = (text) => TextDocument.create("", "", 0, text);

/** Opens a text that has | for the cursor. */
export function openMarked(marked, language = "pgn") {
  const text = marked.replace("|", "");
  const at = documentOf(text).positionAt(marked.indexOf("|"));
  return { file: openChessFile(text, { language }), text, at };
}

export const textAfter = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

/** The text with | at a place. */
export function markPlace(text, at) {
  const offset = documentOf(text).offsetAt(at);
  return `${text.slice(0, offset)}|${text.slice(offset)}`;
}

/** The text after a gesture on the board, with | for the cursor; or the reason why it is refused. */
export function act(marked, action, configuration = {}) {
  const { file, text, at } = openMarked(marked);
  file.configure(configuration);
  const result = file.board.act(at, action);
  return result && (result.refusal ?? markPlace(textAfter(text, result.edits), result.cursor));
}

/** Calls back with each text that an `OpenFile` checks from now on. */
export function onCheck({ linter }, listener) {
  const lintText = linter.lintText.bind(linter);
  linter.lintText = (type, text, earlier) => (listener(text), lintText(type, text, earlier));
}
