import { type Place, placeAfter } from "../text/lines";

/** The text of a game or a position, which may still be bytes. Asking for `text` decodes it; nothing else does. */
export interface Source {
  readonly text: string;
  /** In characters. */
  readonly length: number;
  /** The place just past it, if it starts at `origin`. */
  placeAfter(origin: Place): Place;
}

export const sourceOf = (text: string): Source => ({
  text,
  length: text.length,
  placeAfter: (origin) => placeAfter(origin, text),
});
