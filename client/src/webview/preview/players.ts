import type { GameView, PreviewView } from "../../../../server/src/protocol";
import { element, showText } from "../dom";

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

function writeClock(seconds: number): string {
  const whole = Math.floor(Math.max(0, seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  const tenths = seconds < 20 && seconds > whole ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}${tenths}`;
}

export function showClocks(view: PreviewView | null): void {
  SIDES.forEach((side, index) => {
    const seconds = view?.clocks?.[index] ?? null;
    showText(`${side}-clock`, seconds === null ? "" : writeClock(seconds));
    element(side).classList.toggle("to-move", view?.turn === index);
  });
}
