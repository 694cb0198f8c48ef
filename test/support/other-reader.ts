import { ChildNode, parsePgn } from "chessops/pgn";

const words = (comments) => (comments ?? []).flatMap((comment) => comment.split(/\s+/)).filter(Boolean);

/** All that chessops finds in a text, whichever games it makes of it. It knows no lone CR. */
export function readByChessops(text) {
  const found = { moves: [], tags: [], words: [], glyphs: [] };
  for (const game of parsePgn(text.replace(/\r\n?/g, "\n"), () => new Map())) {
    found.words.push(...words(game.comments));
    const nodes = [game.moves];
    for (const node of nodes) {
      nodes.push(...node.children);
      if (!(node instanceof ChildNode)) continue;
      found.moves.push(node.data.san);
      found.words.push(...words(node.data.startingComments), ...words(node.data.comments));
      found.glyphs.push(...(node.data.nags ?? []));
    }
  }
  // Line by line, since chessops merges a game of tags alone with the next, whose tags then replace its own.
  for (const line of text.match(/^.*\[.*/gm) ?? [])
    found.tags.push(...parsePgn(line, () => new Map()).flatMap((game) => [...game.headers]));
  return found;
}

/** The items of `before` that `after` has fewer of. */
export function lost(before, after) {
  const counts = new Map();
  for (const item of after) counts.set(item, (counts.get(item) ?? 0) + 1);
  return before.filter((item) => counts.set(item, (counts.get(item) ?? 0) - 1).get(item) < 0);
}

/** chessops drops the NAGs that lead a variation, so they are put after its first move. */
const withoutLeadingNags = (text) =>
  text.replace(/\(\s*((?:\$\d+\s*)+)((?:\{[^}]*\}\s*)*\d+\.+\s*[^\s(){}]+)/g, "($2 $1");

/** Each move of a game with its NAGs and the words of its comments, by the moves that lead to it. */
export function notesByPosition(text) {
  const [game] = parsePgn(
    withoutLeadingNags(text)
      .replace(/\r\n?/g, "\n")
      .replace(/\n\s*\n/g, "\n"),
  );
  const found = [["", words(game.comments)].join(" ")];
  const pending = [[game.moves, ""]];
  for (const [parent, path] of pending) {
    for (const child of parent.children) {
      const { san, nags = [], startingComments, comments } = child.data;
      const here = `${path} ${san.replace(/[+#]$/, "")}`;
      found.push([here, nags.toSorted(), words(startingComments), words(comments)].flat().join(" "));
      pending.push([child, here]);
    }
  }
  return found.sort();
}
