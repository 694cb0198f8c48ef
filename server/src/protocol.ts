// The custom messages. This is all that the client imports from the server.
import { RequestType } from "vscode-languageserver-protocol";

/** A place in a document, as in LSP: both numbers count from 0. */
export interface TextPosition {
  line: number;
  character: number;
}

export interface TextRange {
  start: TextPosition;
  end: TextPosition;
}

export interface InitializationOptions {
  /** The client shows images in hovers. Without this, a hover holds a text board. */
  hoverImages?: boolean;
  /** Where a diagnostic links to, with `{rule}` for its rule. By default, the installed rules page. */
  ruleLink?: string;
  /** The client answers `READ_FILE_REQUEST`. */
  readsFiles?: boolean;
}

/** From the server, for a configuration file that it cannot reach. The answer is its text, or null. */
export const READ_FILE_REQUEST = new RequestType<ReadFileParams, string | null, void>("pgn/readFile");

export interface ReadFileParams {
  uri: string;
}

/** Asks which encoding `pgn-arbiter.json` names for a file, open or not. The answer is that name, or null. */
export const ENCODING_REQUEST = new RequestType<EncodingParams, string | null, void>("pgn/encoding");

export interface EncodingParams {
  uri: string;
}

/** Asks for the board at a place in a document. The answer is a `BoardView`, or null in an empty document. */
export const BOARD_REQUEST = new RequestType<BoardParams, BoardView | null, void>("pgn/board");

export interface BoardParams {
  textDocument: { uri: string };
  position: TextPosition;
  flipped?: boolean;
}

/** Where to put the cursor to step through a game. A step that leads nowhere is absent. */
export interface BoardSteps {
  first?: TextPosition;
  previous?: TextPosition;
  next?: TextPosition;
  last?: TextPosition;
}

/** Every string but `svg` is plain text that may come from the user's file. */
export interface BoardView {
  /** Holds no text from the file, no script and no style. Absent when the position cannot be read. */
  svg?: string;
  fen?: string;
  /** The players. */
  title: string;
  /** Such as "After 12... Nf6" or "Start position". */
  caption: string;
  /** Why the board stops short of the cursor, such as an illegal move. */
  problem?: string;
  /** The move that led to the position. */
  range?: TextRange;
  steps: BoardSteps;
}

/** Runs the FEN checklist on any text. */
export const VALIDATE_FEN_REQUEST = new RequestType<ValidateFenParams, FenReport, void>("pgn/validateFen");

export interface ValidateFenParams {
  /** Quotes, stray spaces or a whole FEN tag around the position are understood. */
  text: string;
  variant?: string;
}

export interface FenCheck {
  rule: string;
  status: "passed" | "failed" | "skipped";
  /** What is wrong if the row failed, and otherwise what it checks. */
  message: string;
  squares: string[];
}

export interface FenFix {
  rule: string;
  title: string;
  /** The whole FEN after the fix. */
  fen: string;
}

/** Every string but `svg` is plain text that may come from the user. */
export interface FenReport {
  /** The FEN that was checked, without what was around it. */
  fen: string;
  verdict: "Not a FEN" | "Drawable but not legal" | "Legal position";
  checks: FenCheck[];
  fixes: FenFix[];
  /** The board, with the failing rows' squares marked. Absent if it cannot be drawn. */
  svg?: string;
  /** The variant that the FEN was checked as, and all that can be asked for. */
  variant: string;
  variants: string[];
}

/** Asks for all that the preview shows at a place. The answer is a `PreviewView`, or null if there is nothing. */
export const PREVIEW_REQUEST = new RequestType<PreviewParams, PreviewView | null, void>("pgn/preview");

export interface PreviewParams extends BoardParams {
  /** The `gameKey` of the `GameView` that the client holds, which is then not sent again. */
  knownGame?: string;
}

export interface PreviewSteps extends BoardSteps {
  /** The next alternative to this move, or else the first one to the next move. */
  into?: TextPosition;
  /** The previous alternative to this move, or else the move that its variation stands in for. */
  out?: TextPosition;
}

export interface PlayableMove {
  /** Cells, as the SVG's `data-square` names them. */
  from: string;
  to: string;
  /** Another cell that stands for the move: the rook of a castling. */
  alsoTo?: string;
  /** The new piece's FEN letter, and its key in `PreviewView.art`. */
  promotion?: string;
  san: string;
}

export interface Player {
  name: string;
  title?: string;
  rating?: string;
  /** Such as "1" or "½". */
  score?: string;
}

export interface TreeMove {
  kind: "move";
  id: number;
  /** Such as "12." or "12...". */
  number: string;
  isBlack: boolean;
  san: string;
  glyphs: { nag: number; sign: string; meaning: string }[];
  evaluation?: string;
  /** False from an illegal move onwards. */
  isPlayed: boolean;
}

/** The tree is a flat list in the order of the text, so no depth of nesting needs recursion. */
export type TreeItem = TreeMove | { kind: "comment"; text: string } | { kind: "open" } | { kind: "close" };

export interface GraphPoint {
  id: number;
  ply: number;
  /** From -1, won for Black, to 1, won for White. */
  advantage: number;
  label: string;
}

/** What stays the same all through a game. Every string is plain text that may come from the user's file. */
export interface GameView {
  /** White, then Black. */
  players: [Player, Player];
  /** The event, round, site, date and opening. */
  details: string[];
  result?: string;
  tree: TreeItem[];
  /** The main line's evaluations. */
  graph: GraphPoint[];
}

export interface PreviewView extends BoardView {
  steps: PreviewSteps;
  /** Which game or position of the file this is, from 0, and how many there are. */
  index: number;
  count: number;
  /** Changes whenever the game does. Absent in a file of positions. */
  gameKey?: string;
  game?: GameView;
  /** The `id` of the move that led here. */
  current?: number;
  /** That move in words, for a screen reader. */
  spoken?: string;
  /** 0 for White and 1 for Black. */
  turn?: number;
  /** In seconds, White's first. */
  clocks?: (number | null)[];
  /** Whether moves and drawings can be written here. */
  isEditable: boolean;
  moves: PlayableMove[];
  /** An SVG for each piece that a move promotes to. */
  art: Record<string, string>;
}

/** Asks what a gesture in the preview means for the text. The answer is an `ActionResult`, or null to refuse. */
export const ACTION_REQUEST = new RequestType<ActionParams, ActionResult | null, void>("pgn/previewAction");

export type PreviewAction =
  | { type: "play"; san: string }
  /** Toggles an arrow, or a circle if both ends are the same. */
  | { type: "draw"; from: string; to: string; ink: "G" | "R" | "B" | "Y" }
  | { type: "goToMove"; id: number }
  | { type: "goToGame"; index: number };

export interface ActionParams {
  textDocument: { uri: string };
  position: TextPosition;
  action: PreviewAction;
}

export interface ActionResult {
  /** For the text as it was when the request was sent. The client must drop them if it has changed since. */
  edits: { range: TextRange; newText: string }[];
  /** Where the cursor goes, after the edits. */
  cursor: TextPosition;
}

/** Asks for one page of the games whose tags hold every word of a query. */
export const GAMES_REQUEST = new RequestType<GamesParams, GamePage | null, void>("pgn/games");

export interface GamesParams {
  textDocument: { uri: string };
  query: string;
  /** How many matches to pass over. */
  skip: number;
}

export interface GameRow {
  index: number;
  white: string;
  black: string;
  result: string;
  details: string;
}

export interface GamePage {
  matches: number;
  skip: number;
  rows: GameRow[];
}

/** Asks for the moves that lead to a place, as PGN. The answer is null where there are none to play. */
export const LINE_REQUEST = new RequestType<PlaceParams, string | null, void>("pgn/line");

export interface PlaceParams {
  textDocument: { uri: string };
  position: TextPosition;
}

/** Asks where the next (1) or previous (-1) game starts. The answer is a `TextPosition`, or null. */
export const NEIGHBOUR_REQUEST = new RequestType<NeighbourParams, TextPosition | null, void>("pgn/neighbour");

export interface NeighbourParams extends PlaceParams {
  step: 1 | -1;
}

/** A refactoring is the code action of this kind plus its name, such as `promoteVariation`. */
export const REFACTORING_KIND = "refactor.rewrite.pgn";
