// What the tag form writes for what is typed into it. It writes nothing that a rule would then find fault with.
import { readFen, writeFen } from "../../chess/fen/fen";
import type { Variant } from "../../chess/variant";
import { chess960, chess960Start } from "../../chess/variants/chess960";
import { variantShownBy } from "../../chess/variants/registry";
import { standard } from "../../chess/variants/standard";
import { nameVariant, rosterOf, setRosterTag, setStart } from "../../edit/roster";
import type { Game } from "../../game/game";
import { firstFaultOf } from "../../lint/checklist";
import { isKnown } from "../../pgn/header";
import { tagNamed } from "../../pgn/syntax";
import { readDate } from "../../pgn/tags/dates";
import { ROUND } from "../../pgn/tags/known-tags";
import { listOf, quote } from "../../text/wording";
import type { Draft } from "./draft";

/** `variant` is what the game must then name. */
type Reading = { value: string; variant?: Variant } | { refusal: string };

function dateOf(typed: string): Reading {
  const date = readDate(typed);
  if (!date) return { value: typed };
  const { meanings, fault, time, hasWrongWeekday } = date;
  const refuse = (why: string): Reading => ({ refusal: `${quote(typed)} ${why}.` });
  const options = listOf(meanings, "or");
  if (fault)
    return refuse(`is not a date: ${fault}. Type it like 2026.03.14, or 2026.??.?? for a year alone`);
  if (meanings.length > 1)
    return refuse(`can be read in more than one way. Type ${options}, with the year first`);
  if (hasWrongWeekday) return refuse(`has the wrong day of the week. If the date is right, type ${options}`);
  if (time) return refuse(`has a time of day, which the Date tag cannot hold. Type ${options}`);
  return { value: meanings[0] };
}

function roundOf(typed: string): Reading {
  if (ROUND.test(typed) || typed === "-") return { value: typed };
  if (!isKnown(typed)) return { value: "" };
  return {
    refusal: `${quote(typed)} is not a round. Type a number such as 3 or 3.1, or - if there are no rounds.`,
  };
}

function startOf({ variant: own, syntax }: Game, typed: string): Reading {
  if (typed === "" || !own) return { value: typed };
  // A game that names no rules has those that its start shows.
  const isOpen = !tagNamed(syntax, "Variant") && (own === standard || own === chess960);
  const takes960 = isOpen || own === chess960;
  const named = takes960 ? chess960Start(typed) : undefined;
  const variant = !isOpen ? undefined : named ? chess960 : variantShownBy(typed);
  const fen = readFen(variant ?? own, named ?? (typed.split(" ").length === 4 ? `${typed} 0 1` : typed));
  const fault = firstFaultOf(fen);
  if (fen.position && !fault) return { value: writeFen(fen.position), variant };
  const isAttempt = typed.includes("/") && fault;
  const others = takes960 ? ", a Chess960 number from 0 to 959, or White's pieces, such as RNBQKBNR" : "";
  return { refusal: `${quote(typed)} is not a start position. ${isAttempt || `Type a FEN${others}.`}` };
}

function readField(game: Game, name: string, typed: string): Reading {
  if (name === "Date") return dateOf(typed);
  if (name === "Round") return roundOf(typed);
  return name === "FEN" ? startOf(game, typed) : { value: typed };
}

const faultCount = ({ replay }: Game): number => replay?.failures.length ?? Infinity;

export interface RefusedField {
  field: string;
  refusal: string;
}

/** If a value is refused, the draft is to be dropped. */
export function setTags(draft: Draft, values: Record<string, string>): RefusedField | undefined {
  const { game } = draft;
  const fields = rosterOf(game);
  for (const [name, written] of Object.entries(values)) {
    const typed = written.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (typed === fields?.[name]) continue;
    const reading = readField(game, name, typed);
    if ("refusal" in reading) return { field: name, refusal: reading.refusal };
    if (reading.variant) draft.apply([nameVariant(draft.game.syntax, reading.variant)]);
    const { syntax } = draft.game;
    draft.apply(name === "FEN" ? setStart(syntax, reading.value) : setRosterTag(syntax, name, reading.value));
  }
  return faultCount(draft.game) > faultCount(game)
    ? { field: "FEN", refusal: "The moves of this game cannot be played from that start position." }
    : undefined;
}
