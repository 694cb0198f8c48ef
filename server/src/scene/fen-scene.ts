import type { Fen } from "../chess/fen/fen";
import type { Reason } from "../chess/illegal/why-illegal";
import { keyOf } from "../chess/key";
import { COLOR_NAMES } from "../chess/piece";
import { standard } from "../chess/variants/standard";
import type { Drawing } from "../diagram/diagram";
import { checklistOf } from "../lint/checklist";
import { openingAt } from "../openings/table";
import type { Scene } from "./scene";

/** A FEN's board with its verdict, and with the squares of the failed rows marked. */
export function fenScene(fen: Fen, title: string, silenced: ReadonlySet<string>): Scene {
  const { rows, verdict } = checklistOf(fen);
  const problems = rows.flatMap(({ rule, problem }) => (problem && !silenced.has(rule.name) ? problem : []));
  const { position } = fen;
  const turn = position && fen.knowsTurn ? [`${COLOR_NAMES[position.turn]} to move`] : [];
  return {
    diagram: position && { position, faulty: [...new Set(problems.flatMap(({ squares }) => squares ?? []))] },
    title,
    caption: [
      verdict,
      ...turn,
      ...(fen.variant === standard ? [] : [fen.variant.name]),
      ...(fen.board?.note ? [fen.board.note] : []),
    ].join(", "),
    opening: position && fen.knowsTurn ? openingAt(keyOf(position)) : undefined,
    problem: problems.map(({ message }) => message).join(" ") || undefined,
    steps: {},
  };
}

/** Draws why a move is illegal: the pin, the blocker, the checking piece, the attacked square. */
export function withReason(scene: Scene, { text, squares, attacks = [] }: Reason): Scene {
  const drawings = attacks.map(([from, to]): Drawing => ({ from, to, ink: "red" }));
  return {
    ...scene,
    problem: text,
    diagram: scene.diagram && { ...scene.diagram, faulty: squares, drawings },
  };
}
