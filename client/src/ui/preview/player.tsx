import type { VNode } from "preact";
import type { GameView, PreviewView } from "../../../../server/src/protocol";
import { writeClock } from "./clock-text";
import "./player.css";

export function Player({
  side,
  game,
  view,
}: {
  side: "white" | "black";
  game: GameView;
  view: PreviewView;
}): VNode {
  const index = side === "white" ? 0 : 1;
  const { name, title, rating, score } = game.players[index];
  const seconds = view.clocks?.[index] ?? null;
  const isToMove = view.turn === index;
  return (
    <div
      id={side}
      class={isToMove ? "player to-move" : "player"}
      title={[title, name, rating].filter(Boolean).join(" ")}
    >
      <span class="side" role="img" aria-label={isToMove ? `${side}, to move` : side} />
      {title && <span class="honour">{title}</span>}
      <span id={`${side}-name`} class="name clipped">
        {name}
      </span>
      {rating && <span class="rating faint">{rating}</span>}
      {score && <span class="score">{score}</span>}
      {seconds !== null && (
        <span id={`${side}-clock`} class="clock">
          {writeClock(seconds)}
        </span>
      )}
    </div>
  );
}
