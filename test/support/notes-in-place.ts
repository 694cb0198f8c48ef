import { parsePgn } from "chessops/pgn";

/** chessops drops ; comments and the NAGs that lead a variation, and ends a game at a blank line. */
const forChessops = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\{[^}]*\}|"[^"\n]*"|;(.*)/g, (all, rest) => (rest === undefined ? all : `{${rest}}`))
    .replace(/\(\s*((?:\$\d+\s*)+)((?:\{[^}]*\}\s*)*\d+\.+\s*[^\s(){}]+)/g, "($2 $1")
    .replace(/\n\s*\n/g, "\n");

/**
 * Each move, glyph and comment word of a game as chessops reads it, with the moves played up to there.
 * So a word that has passed from before a move to after it is in another place.
 */
export function notesInPlace(text) {
  const [game] = parsePgn(forChessops(text));
  const found = [];
  const addWords = (path, comments = []) =>
    found.push(...(comments.join(" ").match(/\S+/g) ?? []).map((word) => `${path}: ${word}`));
  addWords("", game.comments);
  const pending = [[game.moves, ""]];
  for (const [parent, path] of pending) {
    for (const child of parent.children) {
      const { san, nags = [], startingComments, comments } = child.data;
      const here = `${path} ${san.replace(/[+#]$/, "")}`;
      found.push(here, ...nags.map((nag) => `${here} $${nag}`));
      addWords(path, startingComments);
      addWords(here, comments);
      pending.push([child, here]);
    }
  }
  return found.sort();
}
