// What the text of the move box does to a game. The cursor is all that is remembered from one unit to the next.
import type { Move } from "../../chess/move";
import type { Language } from "../../chess/notation/languages";
import { BLACK } from "../../chess/piece";
import type { Position } from "../../chess/position";
import { addTypedComment, setLeadingComment } from "../../edit/comments";
import { mergeRepeat, startVariation } from "../../edit/play";
import { positionAfter } from "../../game/walk";
import { nagsIn } from "../../pgn/annotations/notes";
import { previousMove } from "../../pgn/syntax";
import { insert } from "../../text/span";
import type { Draft } from "./draft";
import { BROKEN, glyph, NO_MOVE_HERE, play, type Refusal, result, startGame } from "./editing";
import { finishedWord } from "./typed-text";
import { type Note, readTypedWord, type TypedWord } from "./typed-word";

/** A variation's start is one unit with its first move, so that the text never holds an empty one. */
type Meaning = Exclude<TypedWord, { kind: "open" }> | { kind: "variation"; notes: Note[]; move?: Move };

export type Unit = Meaning & { end: number };

function wordAt(
  position: Position,
  typed: string,
  from: number,
  languages: Language[],
): (TypedWord & { end: number }) | undefined {
  const word = finishedWord(typed, from);
  if (!word) return undefined;
  // Books write Black's number as "1. ...".
  if (position.turn === BLACK && word.text === `${position.moveNumber}.`) {
    const next = finishedWord(typed, word.end);
    if (!next) return undefined;
    if (/^[.…]+$/.test(next.text)) return { kind: "nothing", end: next.end };
  }
  return { ...readTypedWord(position, word.text, languages), end: word.end };
}

/** From after a ( up to the first move, or to the ) if there is none. */
function variationAt(
  position: Position,
  typed: string,
  from: number,
  languages: Language[],
): Unit | undefined {
  const notes: Note[] = [];
  for (let word, end = from; (word = wordAt(position, typed, end, languages));) {
    end = word.end;
    if (word.kind === "refusal") return word;
    if (word.kind === "move") return { kind: "variation", notes, move: word.move, end };
    if (word.kind === "close") return { kind: "variation", notes, end };
    if (word.kind === "comment" || word.kind === "glyph") notes.push(word);
    else if (word.kind !== "nothing")
      return { kind: "refusal", reason: "A variation starts with a move.", end };
  }
  return undefined;
}

/** What the first words mean at the cursor. Undefined until they are finished. */
export function firstUnit({ game, node }: Draft, typed: string, setting?: Language): Unit | undefined {
  const { replay } = game;
  if (!replay) return { kind: "refusal", reason: BROKEN, end: 0 };
  const languages = [replay.language, setting ?? replay.language];
  const word = wordAt(positionAfter(replay, node), typed, 0, languages);
  if (word?.kind !== "open") return word;
  if (!node)
    return { kind: "refusal", reason: "A variation follows the move that it stands in for.", end: 0 };
  return variationAt(positionAfter(replay, previousMove(node)), typed, word.end, languages);
}

/** A note that the move has already is not written again. */
function addNote(draft: Draft, note: Note): Refusal {
  const { game, node, stand } = draft;
  if (note.kind === "comment")
    return void draft.apply(addTypedComment(game, node, note.text, stand !== "move"));
  return node && nagsIn(game.syntax.text, node.notes).includes(note.nag) ? undefined : glyph(draft, note.nag);
}

/** Always a new one, so that its ) leads back to this move. */
function openVariation(draft: Draft, notes: Note[], move: Move): Refusal {
  const { game, node } = draft;
  if (!node || !game.replay) return NO_MOVE_HERE;
  if (draft.isAfterResult) return "A variation comes before the result. Go to its move first.";
  const { edits, cursor } = startVariation(game.syntax, game.replay, node, move);
  draft.apply(edits, cursor);
  const words = notes.flatMap((note) => (note.kind === "comment" ? note.text : []));
  const nags = notes.flatMap((note) => (note.kind === "glyph" ? `$${note.nag} ` : []));
  if (draft.node?.number) draft.apply([insert(draft.node.number.start, nags.join(""))]);
  if (draft.node) draft.apply(setLeadingComment(draft.game.syntax, draft.node, words.join(" ")));
  return undefined;
}

function closeVariation(draft: Draft): Refusal {
  const line = draft.node?.line;
  if (!line?.replaces) return "No variation is open here.";
  draft.node = line.replaces;
  let merge = mergeRepeat(draft.game, line.replaces, [line]);
  // The variations inside the two may repeat each other too.
  while (merge) {
    draft.apply(merge.edits, merge.cursor);
    merge = draft.node && mergeRepeat(draft.game, draft.node);
  }
  draft.stand = "variations";
  return undefined;
}

export function carryOut(draft: Draft, unit: Unit, replaces: number | undefined): Refusal {
  if (unit.kind === "refusal") return unit.reason;
  if (unit.kind === "nothing") return undefined;
  if (replaces !== undefined && unit.kind !== "move") return "Enter the move to replace this one first.";
  startGame(draft);
  switch (unit.kind) {
    case "move":
      return play(draft, unit.move, replaces);
    case "glyph":
    case "comment":
      return addNote(draft, unit);
    case "variation":
      if (unit.move !== undefined) return openVariation(draft, unit.notes, unit.move);
      // With no move in them, as in e4 (?), the parentheses hold notes on the move before.
      return unit.notes.map((note) => addNote(draft, note)).find(Boolean);
    case "close":
      return closeVariation(draft);
    case "result": {
      if (draft.node?.line.depth) return "A variation has no result.";
      return result(draft, unit.result);
    }
  }
}
