import type { Span } from "../text/span";

export type TokenKind =
  | "tag"
  | "comment"
  | "line-comment"
  /** A line that starts with %. */
  | "escape"
  /** A move number with the dots that touch it. */
  | "number"
  | "dots"
  /** A word shaped like a move. Only a variant can tell what it means. */
  | "move"
  | "nag"
  /** One of ! ? !! ?? !? ?! */
  | "suffix"
  /** A sign that stands for a NAG or an ASCII character, such as ±. */
  | "symbol"
  /** A no-break space or the like. */
  | "space"
  | "open"
  | "close"
  | "result"
  /** A line of ordinary text outside the movetext. */
  | "prose"
  | "unknown";

/** All that lies between two tokens is white space. */
export interface Token extends Span {
  kind: TokenKind;
}

export interface TagFault extends Span {
  message: string;
  /** Whether the name and the value are beyond doubt all the same. */
  isClear: boolean;
}

export interface Tag extends Token {
  /** In its usual case, if the tag is a known one. */
  name: string;
  nameStart: number;
  writtenName: string;
  /** Without escapes. */
  value: string;
  valueSpan: Span;
  fault: TagFault | undefined;
}

export interface MoveNode extends Token {
  /** Its place in `GameSyntax.moves`, in `GameSyntax.tokens` (-1 in EPD) and in its line. */
  index: number;
  tokenIndex: number;
  ply: number;
  line: Line;
  number: Token | undefined;
  variations: Line[] | undefined;
  /** A syntax fault nearby may have hidden moves, or put this one in the wrong line. */
  isInDoubt: boolean;
}

/** The main line or a variation. */
export interface Line {
  moves: MoveNode[];
  /** The move that a variation stands in for. */
  replaces?: MoveNode;
  open?: Token;
  close?: Token;
  depth: number;
}

/** A move number with no move of its own, and where in a line of play it stands. */
export interface LoneNumber {
  token: Token;
  line: Line;
  ply: number;
}

export interface OverLimit extends Span {
  message: string;
}

/** Movetext that was proved flawless. Only its comments became tokens. */
export interface Gap extends Span {
  comments: Token[];
  /** Of the main line. */
  plyCount: number;
}

export interface GameSyntax {
  text: string;
  tokens: Token[];
  tags: Tag[];
  mainLine: Line;
  /** The moves of all lines, in the order of the text. */
  moves: MoveNode[];
  variations: Line[];
  result: Token | undefined;
  comments: Token[];
  /** The rare tokens that rules look at: NAGs, symbols, prose, and all that is out of place. */
  rareTokens: Token[];
  loneNumbers: LoneNumber[];
  /** Whether e4e5 was read as two moves. */
  partsMoves: boolean;
  /** Set when the game is past a limit. Parsing stopped there. */
  overLimit: OverLimit | undefined;
  gap: Gap | undefined;
}

export function tagNamed({ tags }: GameSyntax, name: string): Tag | undefined {
  for (const tag of tags) if (tag.name === name) return tag;
  return undefined;
}

/** False for text that holds only comments or prose. */
export const isGame = ({ tags, moves, result }: GameSyntax): boolean =>
  tags.length > 0 || moves.length > 0 || result !== undefined;

/** The move before this one in play, which for the first of a variation is in an outer line. */
export function previousMove(node: MoveNode): MoveNode | undefined {
  let first: MoveNode | undefined = node;
  while (first?.ply === 0) first = first.line.replaces;
  return first?.line.moves[first.ply - 1];
}

/** The moves from the start of the game up to and including this one. */
export function pathTo(node: MoveNode | undefined): MoveNode[] {
  const path: MoveNode[] = [];
  for (let step = node; step; step = previousMove(step)) path.push(step);
  return path.reverse();
}

/** The comments and glyphs between a move and the next move, parenthesis or result. */
export function notesAfter({ tokens }: GameSyntax, node: MoveNode): Token[] {
  const notes: Token[] = [];
  for (let index = node.tokenIndex + 1; index < tokens.length; index++) {
    const { kind } = tokens[index];
    if (kind === "move" || kind === "number" || kind === "open" || kind === "close" || kind === "result")
      break;
    if (kind !== "dots" && kind !== "space") notes.push(tokens[index]);
  }
  return notes;
}

export const isComment = ({ kind }: Token): boolean => kind === "comment" || kind === "line-comment";

/** Whether a token belongs to the moves, rather than to the tags or the text around them. */
export const isMovetext = (token: Token): boolean =>
  token.kind !== "tag" &&
  token.kind !== "prose" &&
  token.kind !== "escape" &&
  token.kind !== "space" &&
  !isComment(token);

/** The index of the first token of the moves, counting the comments that introduce them. */
export function firstOfMovetext({ tokens }: GameSyntax): number {
  let first = tokens.findIndex(isMovetext);
  while (tokens[first - 1]?.kind === "comment") first--;
  return first;
}
