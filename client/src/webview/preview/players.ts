import type { GameView, PreviewView } from "../../../../server/src/protocol";
import { element, showText } from "../dom";
import { writeClock } from "./clock-text";

const SIDES = ["white", "black"];

export function showPlayers(game: GameView | undefined): void {
  showText("details", game?.details.join(" · "));
  element("details").title = game?.details.join("\n") ?? "";
  SIDES.forEach((side, index) => {
    const player = game?.players[index];
    element(side).hidden = !player;
    for (const field of ["title", "name", "rating", "score"] as const)
      showText(`${side}-${field}`, player?.[field]);
  });
}

export function showClocks(view: PreviewView | null): void {
  SIDES.forEach((side, index) => {
    const seconds = view?.clocks?.[index] ?? null;
    showText(`${side}-clock`, seconds === null ? "" : writeClock(seconds));
    element(side).classList.toggle("to-move", view?.turn === index);
  });
}
