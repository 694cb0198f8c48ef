import { headerOf } from "../../collection/header";
import { eventBesideTitle, finalResultOf, joinFields, shownField } from "../../collection/titles";
import type { Game } from "../../game/game";
import { markedResult } from "../../game/outcome";
import { knownValue } from "../../pgn/header";
import type { GameView, Player } from "../../protocol";

export function headerView(game: Game): Pick<GameView, "players" | "details" | "result"> {
  const { tags } = game.syntax;
  const header = headerOf(tags, markedResult(game));
  const result = finalResultOf(header) || undefined;
  const scores = result?.match(/^([01½])–([01½])$/);
  const player = (side: string, name: string, elo: number, score: string | undefined): Player => ({
    name: shownField(name) || side,
    title: knownValue(tags, `${side}Title`),
    rating: elo ? String(elo) : undefined,
    score,
  });
  const round = knownValue(tags, "Round");
  const details = [
    eventBesideTitle(header),
    round ? `Round ${round}` : "",
    header.site,
    header.dateText,
    joinFields(" ", header.eco, header.opening),
  ];
  return {
    players: [
      player("White", header.white, header.whiteElo, scores?.[1]),
      player("Black", header.black, header.blackElo, scores?.[2]),
    ],
    details: details.filter(Boolean).map(shownField),
    result,
  };
}
