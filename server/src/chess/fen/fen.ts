import { controlsIn } from "../../text/scan";
import { type Span, textOf } from "../../text/span";
import { BLACK, WHITE } from "../piece";
import { Position } from "../position";
import type { Variant } from "../variant";
import { type FenBoard, readFenBoard, writeFenBoard } from "./board";
import { type ClaimedRight, readCastlingField, writeCastlingField } from "./castling";
import { readEnPassantField, writeEnPassantField } from "./en-passant";
import { type FenFields, type Field, type FieldName, isCounter, isShapeless, splitFen } from "./fields";
import { respace, type Respacing } from "./spacing";

/** All that can be made of a FEN. Reading never fails: the checklist says what is wrong. */
export interface Fen {
  variant: Variant;
  /** The whole text that the spans refer to, and the FEN's place in it. */
  source: string;
  span: Span;
  fields: FenFields;
  board?: FenBoard;
  rights: ClaimedRight[];
  /** Present whenever the board can be drawn. Fields that cannot be read keep their defaults. */
  position?: Position;
  knowsTurn: boolean;
  /** The move number that the text around the FEN implies, as the first move of a game does. */
  impliedMoveNumber: number;
  /** Set where spaces alone keep the text from being a FEN. If they are clear, the position is read with them. */
  respacing?: Respacing;
  /** The first control characters in it. */
  controls?: Span;
}

/** Whether judging the fields one by one would only mislead. */
export const hasUnclearFields = ({ fields, respacing, controls }: Fen): boolean =>
  respacing !== undefined || controls !== undefined || isShapeless(fields);

/** Whether the position is the one that was meant, though it may be illegal. */
export const hasClearPosition = (fen: Fen): boolean =>
  fen.position !== undefined &&
  fen.knowsTurn &&
  !fen.controls &&
  (fen.respacing?.isClear ?? !isShapeless(fen.fields));

/** The value of a counter, or undefined if it is none. */
export function counterOf(field: Field | undefined): number | undefined {
  return field && /^\d+$/.test(field.text)
    ? Math.min(Number(field.text), Number.MAX_SAFE_INTEGER)
    : undefined;
}

export interface FenContext {
  /** The FEN's place in a longer text. */
  span?: Span;
  /** For counters that are not written. */
  impliedClock?: number;
  impliedMoveNumber?: number;
  /** As in EPD. */
  mayOmitCounters?: boolean;
}

function readFields(variant: Variant, source: string, context: FenContext): Fen {
  const { span = { start: 0, end: source.length }, impliedMoveNumber = 1, mayOmitCounters = false } = context;
  const fields = splitFen(variant, source, span, mayOmitCounters);
  const position = new Position(variant);
  const board = fields.board && readFenBoard(position, fields.board, fields.extra !== undefined);
  const turn = fields.turn?.text.toLowerCase();
  position.turn = turn === "b" ? BLACK : WHITE;
  position.halfmoveClock = counterOf(fields.clock) ?? context.impliedClock ?? 0;
  position.moveNumber = counterOf(fields.moveNumber) || impliedMoveNumber;
  const rights = fields.castling ? readCastlingField(position, fields.castling) : [];
  if (fields.enPassant) readEnPassantField(position, fields.enPassant.text);
  if (fields.extra) variant.fenExtra?.read?.(position, fields.extra.text);
  position.refresh();
  const knowsTurn = turn === "w" || turn === "b";
  return {
    variant,
    source,
    span,
    fields,
    board,
    rights,
    position: board?.isWhole ? position : undefined,
    knowsTurn,
    impliedMoveNumber,
  };
}

function isWellShaped({ position, knowsTurn, fields }: Fen): boolean {
  const hasFields = fields.expected.every((name) => fields[name] || isCounter(name));
  return position !== undefined && knowsTurn && hasFields && fields.surplus.length === 0;
}

export function readFen(variant: Variant, source: string, context: FenContext = {}): Fen {
  const fen = readFields(variant, source, context);
  fen.controls = controlsIn(source, fen.span);
  const respacing =
    fen.fields.written.length < variant.fenFields.length ? respace(textOf(source, fen.span)) : undefined;
  const meant = respacing && readFields(variant, respacing.text, { ...context, span: undefined });
  if (!meant || !isWellShaped(meant)) return fen;
  fen.respacing = respacing;
  return respacing.isClear ? { ...fen, position: meant.position, knowsTurn: true } : fen;
}

interface FenStyle {
  omitsEnPassant?: boolean;
  /** As in EPD. */
  omitsCounters?: boolean;
}

export function writeFen(position: Position, { omitsEnPassant, omitsCounters }: FenStyle = {}): string {
  const fields: Record<FieldName, string | number> = {
    board: writeFenBoard(position),
    turn: position.turn === WHITE ? "w" : "b",
    castling: writeCastlingField(position),
    enPassant: omitsEnPassant ? "-" : writeEnPassantField(position),
    clock: position.halfmoveClock,
    moveNumber: position.moveNumber,
  };
  const { fenFields, fenExtra } = position.variant;
  return [
    ...fenFields.filter((name) => !omitsCounters || !isCounter(name)).map((name) => fields[name]),
    ...(fenExtra?.write ? [fenExtra.write(position)] : []),
  ].join(" ");
}

const startPositions = new Map<Variant, Position>();

/** Shared between games: clone it before playing on it. */
export function startPosition(variant: Variant): Position {
  const position = startPositions.get(variant) ?? readFen(variant, variant.startFen).position;
  if (!position) throw new Error(`The start position of ${variant.name} cannot be read.`);
  startPositions.set(variant, position);
  return position;
}
