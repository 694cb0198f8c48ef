import { type Command, commandsIn } from "../../pgn/annotations/comments";
import { isMove } from "../../pgn/cursor";
import { type GameSyntax, isComment, type MoveNode, type Token } from "../../pgn/syntax";

/** The comments of each move. Those before the first move are under `undefined`. */
type Comments = Map<MoveNode | undefined, Token[]>;

const cache = new WeakMap<GameSyntax, Comments>();

function gather({ tokens, tags, variations }: GameSyntax): Comments {
  const comments: Comments = new Map();
  const closes = new Set(variations.map((line) => line.close));
  const tagsEnd = tags.at(-1)?.end ?? 0;
  // A comment at the head of a variation is about no move.
  const owners: (MoveNode | undefined | null)[] = [undefined];
  for (const token of tokens) {
    const owner = owners[owners.length - 1];
    if (isMove(token)) owners[owners.length - 1] = token;
    else if (token.kind === "open") owners.push(null);
    else if (closes.has(token)) owners.pop();
    else if (isComment(token) && owner !== null && token.start >= tagsEnd) {
      if (!comments.has(owner)) comments.set(owner, []);
      comments.get(owner)?.push(token);
    }
  }
  return comments;
}

/** The comments on a move, even past its variations; without a move, those on the start position. */
export function commentsOn(syntax: GameSyntax, node: MoveNode | undefined): Token[] {
  const comments = cache.get(syntax) ?? gather(syntax);
  cache.set(syntax, comments);
  return comments.get(node) ?? [];
}

export function commandsOn(syntax: GameSyntax, node: MoveNode | undefined): Command[] {
  return commentsOn(syntax, node).flatMap((comment) => commandsIn(syntax.text, comment));
}
