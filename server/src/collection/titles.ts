// How lists and headings name a game. All that comes out of here is fit to show.
import { excerpt } from "../text/wording";
import type { Header } from "./header";

/** The part of a header that lists show. */
export type ShortHeader = Pick<
  Header,
  | "white"
  | "black"
  | "whiteElo"
  | "blackElo"
  | "result"
  | "event"
  | "site"
  | "dateText"
  | "eco"
  | "opening"
  | "variant"
>;

const LONGEST_FIELD = 120;

export const shownField = (text: string): string => excerpt(text, LONGEST_FIELD);

/** Leaves out the fields that are empty. */
export const joinFields = (separator: string, ...fields: string[]): string =>
  fields.filter(Boolean).map(shownField).join(separator);

/** "Tal – Botvinnik". Empty if neither is known. */
export const playersOf = ({ white, black }: ShortHeader): string =>
  (white || black) && joinFields(" – ", white || "?", black || "?");

export const titleOf = (header: ShortHeader): string =>
  playersOf(header) || shownField(header.event) || "Untitled game";

/** Empty if the event is the title already. */
export const eventBesideTitle = ({ white, black, event }: ShortHeader): string => (white || black) && event;

export const shortResult = (result: string): string => result.replaceAll("1/2", "½").replace("-", "–");

/** Empty for an unfinished game. */
export const finalResultOf = ({ result }: ShortHeader): string => (result === "*" ? "" : shortResult(result));
