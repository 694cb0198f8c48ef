// What a game's tags say about who played, where and when. Everything that lists or finds games reads this.
import type { GameHead } from "../game/game";
import { markedResult } from "../game/outcome";
import type { Tag } from "../pgn/syntax";
import {
  dateIn,
  FOR_HEADER,
  type HeaderValues,
  HeaderTag,
  resultIn,
  siteIn,
  valuesOfGame,
  valuesOfTags,
} from "./header-tags";

/** What is not known is empty, or 0. Text is as the file has it, so pass it through `excerpt` before showing it. */
export interface Header {
  white: string;
  black: string;
  whiteElo: number;
  blackElo: number;
  /** In the standard's spelling, and `*` if it is not known. */
  result: string;
  /** The Event tag, which in a study or a broadcast is the game's own title. */
  event: string;
  /** A place, and not a web address. */
  site: string;
  /** The date as it is written, without its unknown end: "2024.03". */
  dateText: string;
  /** As 20240309, with 00 for an unknown month or day. */
  eventDate: number;
  eco: string;
  opening: string;
  variant: string;
}

const headerOfValues = (values: HeaderValues, marker?: string): Header => ({
  white: values[HeaderTag.White].text,
  black: values[HeaderTag.Black].text,
  whiteElo: values[HeaderTag.WhiteElo].number,
  blackElo: values[HeaderTag.BlackElo].number,
  result: resultIn(values, marker),
  event: values[HeaderTag.Event].text,
  site: siteIn(values).text,
  dateText: dateIn(values).date.text,
  eventDate: values[HeaderTag.EventDate].date.number,
  eco: values[HeaderTag.ECO].text,
  opening: values[HeaderTag.Opening].text,
  variant: values[HeaderTag.Variant].text,
});

/** Of a tag that is there twice, the first counts. `marker` is the result after the moves, which goes before the tag's. */
export const headerOf = (tags: readonly Tag[], marker?: string): Header =>
  headerOfValues(valuesOfTags(tags, FOR_HEADER), marker);

/** It does not decode a scanned game. */
export const headerOfGame = (game: GameHead): Header =>
  headerOfValues(valuesOfGame(game, FOR_HEADER), markedResult(game));
