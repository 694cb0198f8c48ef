// What a player sees in a move, as indices into a table of weights. Changing any of them needs `npm run train`.
import { NO_SQUARE, type Square } from "../../chess/geometry";
import { CASTLING, DROP, fromOf, kindOf, type Move, newRoleOf, toOf } from "../../chess/move";
import {
  type Color,
  colorBit,
  colorOf,
  EMPTY,
  KING,
  KNIGHT,
  OFF_BOARD,
  opposite,
  PAWN,
  pieceOf,
  type Role,
  roleOf,
  ROOK,
  slides,
  WHITE,
} from "../../chess/piece";
import type { Position } from "../../chess/position";

/** By role, in pawns. */
const VALUES = [0, 1, 3, 3, 5, 9, 20];
const NO_ATTACKER = 99;
const ROLES = 7;
const PHASES = 3;
const OPENING_MOVES = 10;
/** Of both sides' pieces, without pawns and kings. */
const ENDGAME_MATERIAL = 26;
const DISTANCES = 8;

/** How a piece stands on a square. */
const enum Safety {
  Unattacked,
  Guarded,
  Outnumbered,
  AttackedByLesser,
  Hanging,
  Count,
}

let featureCount = 0;
function table(...sizes: number[]): number {
  const start = featureCount;
  featureCount += sizes.reduce((product, size) => product * size);
  return start;
}

const TO = table(PHASES, ROLES, 64);
const FROM = table(PHASES, ROLES, 64);
const CAPTURE = table(ROLES, ROLES, Safety.Count);
const VICTIM = table(ROLES, 2);
const RECAPTURE = table(2, ROLES, Safety.Count);
const SAFETY = table(ROLES, Safety.Count, Safety.Count);
const CHECK = table(PHASES, ROLES, Safety.Count);
const THREAT = table(ROLES, ROLES, 2, 2);
const GUARD = table(ROLES, 2);
const NEAR_LAST = table(ROLES, DISTANCES);
const SAME_PIECE = table(PHASES, ROLES, 2);
const APPROACH = table(PHASES, ROLES, DISTANCES, 3);
const FILE = table(PHASES, ROLES, 4);
const PASSED = table(PHASES, 8);
const MOBILITY = table(ROLES, 8);
const RARE = table(3, ROLES);
export const FEATURE_COUNT = featureCount;
const MOST_FEATURES = 16;

/** The two moves that led to a position, or NO_MOVE. */
export interface History {
  last: Move;
  ownLast: Move;
  /** Whether the last was a capture. */
  wasCapture: boolean;
}

/** Works out the attacks of one position, and then the features of each of its moves. */
export class Features {
  readonly indices = new Int32Array(MOST_FEATURES);
  private position!: Position;
  private history!: History;
  private phase = 0;
  private count = 0;
  /** By colour and square: how many attack it, and the value of the least. */
  private readonly attackers = [new Uint8Array(1024), new Uint8Array(1024)];
  private readonly least = [new Uint8Array(1024), new Uint8Array(1024)];
  /** By colour and file, how many pawns. */
  private readonly pawns = [new Uint8Array(32), new Uint8Array(32)];
  /** What the move that is being looked at attacks and guards. */
  private threat = 0;
  private guarded = 0;
  private reach = 0;
  private isCheck = false;

  set(position: Position, history: History): void {
    const { board, geometry, variant } = position;
    this.position = position;
    this.history = history;
    for (let color = 0; color < 2; color++) {
      this.attackers[color].fill(0, 0, board.length);
      this.least[color].fill(NO_ATTACKER, 0, board.length);
      this.pawns[color].fill(0);
    }
    let material = 0;
    for (const from of geometry.squares) {
      const piece = board[from];
      if (piece === EMPTY) continue;
      const role = roleOf(piece);
      const color = colorOf(piece);
      const attackers = this.attackers[color];
      const least = this.least[color];
      const value = VALUES[role];
      if (role === PAWN) this.pawns[color][geometry.fileOf[from]]++;
      else if (role !== KING) material += value;
      const steps = role === PAWN ? variant.pawns.captures[color] : geometry.steps[role];
      const isSlider = slides(role);
      for (let index = 0; index < steps.length; index++) {
        const step = steps[index];
        for (let to = from + step; board[to] !== OFF_BOARD; to += step) {
          attackers[to]++;
          if (value < least[to]) least[to] = value;
          if (!isSlider) break;
          // A piece behind another of its side on the same line backs it up, on the squares that both reach.
          if (
            board[to] !== EMPTY &&
            !(
              colorOf(board[to]) === color &&
              slides(roleOf(board[to])) &&
              geometry.reaches(roleOf(board[to]), from, to)
            )
          )
            break;
        }
      }
    }
    this.phase = material <= ENDGAME_MATERIAL ? 2 : position.moveNumber <= OPENING_MOVES ? 0 : 1;
  }

  /** Fills `indices`, and gives their count. */
  of(move: Move): number {
    const { position, phase, history } = this;
    const { board, geometry, turn } = position;
    const from = fromOf(move);
    const to = toOf(move);
    this.count = 0;
    if (kindOf(move) === CASTLING) return this.add(RARE + position.castlingOf(move).wing);
    const isDrop = kindOf(move) === DROP;
    const role = isDrop ? newRoleOf(move) : roleOf(board[from]);
    const taken = roleOf(position.capturedBy(move));
    const phased = phase * ROLES + role;
    const attacksTo = !isDrop && (role !== PAWN || taken !== 0);
    const safety = this.safetyOf(turn, role, to, attacksTo ? 1 : 0);
    const isSafe = Number(safety <= Safety.Guarded);

    if (taken !== 0) this.add(CAPTURE + (role * ROLES + taken) * Safety.Count + safety);
    if (taken !== 0) this.add(VICTIM + taken * 2 + Number(isSafe || VALUES[taken] > VALUES[role]));
    if (to === toOf(history.last))
      this.add(RECAPTURE + (Number(history.wasCapture) * ROLES + role) * Safety.Count + safety);
    this.add(
      SAFETY +
        (role * Safety.Count + (isDrop ? 0 : this.safetyOf(turn, role, from, 0))) * Safety.Count +
        safety,
    );
    this.lookFrom(from, to, role);
    if (this.isCheck) this.add(CHECK + phased * Safety.Count + safety);
    if (this.threat !== 0) this.add(THREAT + (role * ROLES * 2 + this.threat) * 2 + isSafe);
    if (this.guarded !== 0) this.add(GUARD + this.guarded * 2 + isSafe);
    this.add(MOBILITY + role * 8 + Math.min(7, role >= ROOK ? this.reach >> 1 : this.reach));
    if (newRoleOf(move) !== 0) this.add(RARE + (isDrop ? 2 : 1) * ROLES + newRoleOf(move));
    if (isDrop) return this.count;

    if (from === toOf(history.ownLast))
      this.add(SAME_PIECE + phased * 2 + Number(to === fromOf(history.ownLast)));
    if (geometry.shape !== "square") return this.count;
    this.add(TO + phased * 64 + this.cellOf(to));
    this.add(FROM + phased * 64 + this.cellOf(from));
    if (toOf(history.last) !== NO_SQUARE)
      this.add(NEAR_LAST + role * DISTANCES + this.distance(to, toOf(history.last)));
    const king = position.kings[opposite(turn)];
    if (king !== NO_SQUARE) {
      const distance = this.distance(to, king);
      this.add(
        APPROACH + (phased * DISTANCES + distance) * 3 + 1 + Math.sign(distance - this.distance(from, king)),
      );
    }
    const file = geometry.fileOf[to];
    if (role === PAWN && this.isPassed(to)) this.add(PASSED + phase * 8 + (this.cellOf(to) >> 3));
    else if (file !== geometry.fileOf[from])
      this.add(
        FILE +
          phased * 4 +
          2 * Math.sign(this.pawns[turn][file]) +
          Math.sign(this.pawns[opposite(turn)][file]),
      );
    return this.count;
  }

  private add(index: number): number {
    this.indices[this.count] = index;
    return ++this.count;
  }

  /** `own` is 1 if the piece itself is counted among the square's guards. */
  private safetyOf(color: Color, role: Role, square: Square, own: number): Safety {
    const attackers = this.attackers[opposite(color)][square];
    if (attackers === 0) return Safety.Unattacked;
    const guards = this.attackers[color][square] - own;
    if (guards <= 0) return Safety.Hanging;
    if (this.least[opposite(color)][square] < VALUES[role]) return Safety.AttackedByLesser;
    return attackers > guards ? Safety.Outnumbered : Safety.Guarded;
  }

  private lookFrom(from: Square, square: Square, role: Role): void {
    const { board, geometry, turn, variant } = this.position;
    const steps = role === PAWN ? variant.pawns.captures[turn] : geometry.steps[role];
    const isSlider = slides(role);
    this.threat = this.guarded = this.reach = 0;
    this.isCheck = false;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      let to = square + step;
      for (; board[to] === EMPTY || to === from; to += step) {
        this.reach++;
        if (!isSlider) break;
      }
      const piece = board[to];
      if (piece === EMPTY || piece === OFF_BOARD || to === from) continue;
      const other = roleOf(piece);
      if (piece & colorBit(turn)) {
        if (other !== KING && other > this.guarded && this.safetyOf(turn, other, to, 0) >= Safety.Outnumbered)
          this.guarded = other;
      } else if (other === KING) this.isCheck = true;
      else {
        const isLoose = this.attackers[opposite(turn)][to] === 0;
        const isReal = isLoose || VALUES[other] > VALUES[role];
        const threat = 2 * other + Number(isLoose);
        if (isReal ? threat > this.threat || this.threat < 2 * KNIGHT : this.threat === 0)
          this.threat = threat;
      }
    }
  }

  /** From the mover's side. */
  private cellOf(square: Square): number {
    const { geometry, turn } = this.position;
    return (
      8 * (turn === WHITE ? geometry.rankOf[square] : 7 - geometry.rankOf[square]) + geometry.fileOf[square]
    );
  }

  private distance(one: Square, other: Square): number {
    const { fileOf, rankOf } = this.position.geometry;
    return Math.max(Math.abs(fileOf[one] - fileOf[other]), Math.abs(rankOf[one] - rankOf[other]));
  }

  private isPassed(square: Square): boolean {
    const { board, turn, variant } = this.position;
    const [step] = variant.pawns.pushes[turn];
    const pawn = pieceOf(opposite(turn), PAWN);
    for (let at = square + step; board[at] !== OFF_BOARD; at += step)
      if (board[at - 1] === pawn || board[at] === pawn || board[at + 1] === pawn) return false;
    return true;
  }
}
