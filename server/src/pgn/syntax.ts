import type { Span } from "../text/span";
import type { Conflict } from "./conflicts";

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
  /** A sign that stands for a NAG, such as ±. */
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
  /** Without escapes, and with a space for any line break or tab. */
  value: string;
  valueSpan: Span;
  fault: TagFault | undefined;
}

/** Whether a tag is so broken that its name or its value may have been misread. */
export const isUnclearTag = ({ fault }: Tag): boolean => fault?.isClear === false;

export interface MoveNode extends Token {
  /** Its place in `GameSyntax.moves`, in `GameSyntax.tokens` and in its line. */
  index: number;
  tokenIndex: number;
  ply: number;
  line: Line;
  number: Token | undefined;
  /** The glyphs and comments after it, even past its variations, but not past the result. */
  notes: readonly Token[];
  /** Those before it, such as "better is": at the head of a variation, or after its number. */
  leadingNotes: readonly Token[];
  variations: Line[] | undefined;
  /** A syntax fault nearby may have hidden moves, or put this one in the wrong line. */
  isInDoubt: boolean;
}

/** The main line or a variation. */
export interface Line {
  moves: MoveNode[];
  /** The glyphs and comments before any move. In the main line they are about the start position. */
  leadingNotes: readonly Token[];
  /** The move that a variation stands in for. */
  replaces?: MoveNode;
  open?: Token;
  close?: Token;
  depth: number;
  /** The moves of an EPD operation, which are cited without numbers. */
  isOperand?: true;
}

/** With its parentheses. Undefined for the main line, and for a variation that is never closed. */
export const spanOfVariation = ({ open, close }: Line): Span | undefined =>
  open && close && { start: open.start, end: close.end };

/** A move number with no move of its own, and where in a line of play it stands. */
export interface LoneNumber {
  token: Token;
  line: Line;
  ply: number;
}

interface OverLimit extends Span {
  message: string;
}

/** What can be known of a game's text without its moves. */
export interface HeadSyntax {
  text: string;
  tags: Tag[];
  comments: Token[];
  result: Token | undefined;
}

export interface GameSyntax extends HeadSyntax {
  tokens: Token[];
  mainLine: Line;
  /** The moves of all lines, in the order of the text. */
  moves: MoveNode[];
  variations: Line[];
  /** The rare tokens that rules look at: NAGs, symbols, prose, comments that hide moves, and all that is out of place. */
  rareTokens: Token[];
  loneNumbers: LoneNumber[];
  /** Comments that may have lost their }, though the game can be played as it is written. The analysis finds them. */
  unsureComments: readonly Token[];
  /** Whether e4e5 was read as two moves. */
  partsMoves: boolean;
  /** Set when the game is past a limit. Parsing stopped there. */
  overLimit: OverLimit | undefined;
  /** Those that git left. All from the first one on is one unknown token. */
  conflicts: readonly Conflict[];
}

export function tagNamed({ tags }: Pick<HeadSyntax, "tags">, name: string): Tag | undefined {
  for (const tag of tags) if (tag.name === name) return tag;
  return undefined;
}

/** Where the moves may begin, and so a place that shows the start position. */
/** At its first tag, or else its first word. -1 for a blank text. */
export const startOfGame = (text: string, tags: readonly Tag[]): number =>
  tags.at(0)?.start ?? text.search(/\S/);

export const endOfTags = ({ tags }: Pick<HeadSyntax, "tags">): number => tags.at(-1)?.end ?? 0;

/** A move with its number. */
export const numberedSpan = (node: MoveNode): Span => ({ start: (node.number ?? node).start, end: node.end });

/** False for text that holds only comments or prose. */
export const isGame = ({ tags, moves, result, conflicts }: GameSyntax): boolean =>
  tags.length > 0 || moves.length > 0 || result !== undefined || conflicts.length > 0;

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

/** The first in the text, if there is any. */
export const earliest = <Some extends Token>(tokens: Some[]): Some[] =>
  tokens.length === 0 ? [] : [tokens.reduce((a, b) => (b.start < a.start ? b : a))];

export const NO_NOTES: readonly Token[] = [];

export const isGlyph = ({ kind }: Pick<Token, "kind">): boolean =>
  kind === "nag" || kind === "suffix" || kind === "symbol";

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
