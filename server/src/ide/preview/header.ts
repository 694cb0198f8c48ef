import { type GameSyntax, tagNamed } from "../../pgn/syntax";
import type { GameView, Player } from "../../protocol";
import { textOf } from "../../text/span";
import { excerpt } from "../../text/wording";

/** A tag's value, unless it only says that it is unknown. */
export function known(value = ""): string | undefined {
  return /^[-?.*\s]*$/.test(value) ? undefined : excerpt(value.trim(), 120);
}

export const shortDate = (date: string | undefined): string | undefined => date?.replace(/(\.\?\?)+$/, "");
export const shortResult = (result: string): string => result.replaceAll("1/2", "½").replace("-", "–");

export function headerOf(syntax: GameSyntax): Pick<GameView, "players" | "details" | "result"> {
  const tag = (name: string): string | undefined => known(tagNamed(syntax, name)?.value);
  const written = tag("Result") ?? known(syntax.result && textOf(syntax.text, syntax.result));
  const result = written && shortResult(written);
  const scores = result?.match(/^([01½])–([01½])$/);
  const player = (side: string, score: string | undefined): Player => ({
    name: tag(side) ?? side,
    title: tag(`${side}Title`),
    rating: tag(`${side}Elo`)?.replace(/^0$/, ""),
    score,
  });
  const round = tag("Round");
  const details = [
    tag("Event"),
    round && `Round ${round}`,
    tag("Site")?.replace(/^https?:.*/, ""),
    shortDate(tag("Date") ?? tag("UTCDate")),
    [tag("ECO"), tag("Opening")].filter(Boolean).join(" "),
  ];
  return {
    players: [player("White", scores?.[1]), player("Black", scores?.[2])],
    details: details.flatMap((detail) => detail || []),
    result,
  };
}
