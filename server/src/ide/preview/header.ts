import { shortResult } from "../../collection/titles";
import { knownValue, playersOf, shortDateOf } from "../../pgn/header";
import type { GameSyntax } from "../../pgn/syntax";
import type { GameView, Player } from "../../protocol";
import { textOf } from "../../text/span";

export function headerOf(syntax: GameSyntax): Pick<GameView, "players" | "details" | "result"> {
  const tag = (name: string): string | undefined => knownValue(syntax.tags, name);
  const marker = syntax.result && textOf(syntax.text, syntax.result);
  const written = tag("Result") ?? (marker === "*" ? undefined : marker);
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
    // Without players, the event is the title.
    playersOf(syntax.tags) && tag("Event"),
    round && `Round ${round}`,
    tag("Site")?.replace(/^https?:.*/, ""),
    shortDateOf(syntax.tags),
    [tag("ECO"), tag("Opening")].filter(Boolean).join(" "),
  ];
  return {
    players: [player("White", scores?.[1]), player("Black", scores?.[2])],
    details: details.flatMap((detail) => detail || []),
    result,
  };
}
