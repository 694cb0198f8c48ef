import type { Fen } from "../chess/fen/fen";
import type { Square } from "../chess/geometry";
import type { Key } from "../chess/key";
import type { Scope } from "../collection/occasions";
import type { Seat, Summary } from "../collection/summary";
import type { FileType } from "../document/file-type";
import type { Game, GameHead } from "../game/game";
import type { ChosenReplay } from "../game/language-choice";
import type { PositionRecord, RecordHead } from "../game/record";
import type { Failure } from "../game/replay";
import type { Edit, Span } from "../text/span";
import type { Settings } from "./settings";

export const SEVERITIES = ["error", "warning", "hint", "off"] as const;
export type Level = (typeof SEVERITIES)[number];
export type Severity = Exclude<Level, "off">;

export interface Fix {
  title: string;
  /** New lines are written as LF, and take the file's own line end when applied. */
  edits: Edit[];
  /** It has one possible meaning and loses nothing, so it may be applied unasked. */
  isSafe: boolean;
}

export const safe = (title: string, ...edits: Edit[]): Fix => ({ title, edits, isSafe: true });
export const choice = (title: string, ...edits: Edit[]): Fix => ({ title, edits, isSafe: false });

export interface Related extends Span {
  message: string;
}

export interface Problem {
  at: Span;
  message: string;
  related?: Related;
  /** Worked out only on request. */
  fixes?: () => Fix[];
  squares?: Square[];
  /** The moves that may fail through this fault and not their own. */
  spoils?: "all" | "castling" | "pawn-captures";
}

export interface Finding extends Problem {
  rule: string;
  severity: Severity;
}

/** A game or a position, skimmed or not. */
export type Subject = GameHead | RecordHead | PositionRecord;

export type Report = (problem: Problem) => void;

/** Replayed moves, from a game or from an EPD operation. */
export interface Moves {
  game?: Game;
  replay: ChosenReplay;
  /** The failures that no other fault accounts for. */
  failures: Failure[];
  /** Whether the position that the moves start from is in doubt. */
  isSpoiled: boolean;
}

export const SKIPPED = "skipped";
/** A row of the FEN checklist passes with undefined. */
export type RowResult = Problem | typeof SKIPPED | undefined;

/** What a game or a position says, for comparing with others. It is plain data, and holds no slice of the text. */
export interface Claim {
  /** Claims of one rule with the same key are about the same thing. */
  key: Key;
  at: Span;
  /** What is said, for comparing, and in words. */
  value: number;
  words: string;
}

/** A rule over several games. Each claim is held against the first with its key, so the later one is reported. */
export interface Comparison {
  /** Whether the settings give it anything to do in a file of this type. */
  applies(type: FileType, settings: Settings): boolean;
  claimsOf(subject: Subject, settings: Settings): Claim[];
  clashes(later: Claim, first: Claim): boolean;
  /** Of the claims with one key and value, only the earliest is reported. */
  reportsValueOnce?: true;
  /** `where` is such as "line 12". */
  describe(later: Claim, first: Claim, where: string): string;
  /** For the link to the first. */
  related: string;
}

/** A finding of a rule over a tournament. */
export interface Clash {
  /** The later game's tag that it stands on. */
  tag: string;
  /** What it links to. */
  earlier?: Seat;
  /** `where` is such as "line 12". */
  describe(where: string): string;
  /** The kind of fix that an editor can offer, which needs both games. */
  remedy?: "spelling" | "copy";
}

/** Takes games in their order, and keeps what it needs of them. */
export type Judge = (game: Summary, report: (clash: Clash) => void) => void;

/** A rule over the summaries of a file's games. */
export interface TournamentCheck {
  /** Only games with the same event, or the same first moves, bear on each other. An edit has only those judged again. */
  scope: Scope;
  start(): Judge;
  /** For the link to the earlier game. */
  related: string;
}

export interface Rule {
  name: string;
  level: Level;
  /** For the rules page, in Markdown. */
  finds: string;
  fix?: string;
  /** Movetext, tags or a position that breaks the rule. Tests check that it does. */
  example: string;
  /** What the example needs to break the rule. */
  exampleSettings?: Settings & { type?: FileType };
  /** The example after the first fix on offer. Tests check that too. */
  fixed?: string;
  /** Reads the tags, comments, result and ply count. Every game has them. */
  checkHead?(head: GameHead, report: Report): void;
  /** Finds only what is illegal, misspelt or out of place, so a flawless game is spared. */
  checkFlaws?(game: Game, report: Report): void;
  /** The same for replayed moves, which an EPD operation has too. */
  checkMoveFlaws?(moves: Moves, report: Report): void;
  /** Looks at legal moves too. While such a rule is on, no game is skimmed. */
  checkPlay?(game: Game, report: Report): void;
  /** Finds only flaws too. A legal position with plain operations and no marker is spared. */
  checkRecord?(record: PositionRecord, report: Report): void;
  comparison?: Comparison;
  tournament?: TournamentCheck;
  /** Only a game that an engine has analysed can break it. */
  needsEngine?: true;
  /** A + or # that is left out is a flaw only while such a rule is on. */
  needsCheckSigns?: true;
}

/** A row of the FEN checklist. */
export interface FenRule extends Rule {
  /** What holds when the row passes. */
  passes: string;
  checkFen(fen: Fen): RowResult;
}
