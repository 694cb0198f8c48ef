import { markPlace, openMarked, textAfter } from "./marked-file";

/** A file with a cursor and a move box, as the editor has them. The cursor is at the |, or else at the start. */
export function openBoard(marked, configuration = {}) {
  const { file, text, at } = openMarked(marked.includes("|") ? marked : `|${marked}`);
  file.configure(configuration);
  const board = {
    text,
    at,
    box: "",
    refusal: undefined,
    marked: () => markPlace(board.text, board.at),
    view: () => file.board.preview(board.at),
    /** The answer, unless the action is refused. */
    act(action) {
      const result = file.board.act(board.at, action);
      board.refusal = result?.refusal;
      if (!result || result.refusal) return undefined;
      board.text = textAfter(board.text, result.edits);
      for (const { range, newText } of result.edits) file.edit(range, newText);
      board.at = result.cursor;
      return result;
    },
    /** Sends the box once. True if some of it was taken. */
    send() {
      const taken = board.act({ type: "enter", text: board.box })?.taken ?? 0;
      board.box = board.box.slice(taken);
      return taken > 0;
    },
    /** Types keys, and then Enter. */
    type(keys) {
      board.box += `${keys} `;
      while (board.send());
      return board;
    },
  };
  return board;
}
