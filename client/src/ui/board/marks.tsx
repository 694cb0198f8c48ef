// What is drawn on a board that its picture does not have.
import type { VNode } from "preact";
import type { Cell } from "./picture";

interface MarkProps {
  cell: Cell | undefined;
}

export const Outline = ({ cell, class: name }: MarkProps & { class: string }): VNode | undefined =>
  cell && <polygon class={name} points={cell.points} />;

/** A dot where the lifted piece can go, or a ring around what it can take. */
export const Target = ({ cell }: MarkProps): VNode | undefined =>
  cell && (
    <circle
      class={cell.piece ? "target ring" : "target"}
      cx={cell.x}
      cy={cell.y}
      r={cell.radius * (cell.piece ? 0.88 : 0.3)}
    />
  );

/** A circle if both ends are the same. */
export function Arrow({
  from,
  to,
  class: name,
}: {
  from?: Cell;
  to?: Cell;
  class: string;
}): VNode | undefined {
  if (!from || !to) return undefined;
  const { x, y, radius } = from;
  if (from === to) return <circle class={`passing ${name}`} cx={x} cy={y} r={radius * 0.88} />;
  // Drawn pointing right, in radii of a cell, and then turned.
  const tip = Math.hypot(to.x - x, to.y - y) / radius - 0.15;
  const degrees = (Math.atan2(to.y - y, to.x - x) * 180) / Math.PI;
  return (
    <path
      class={`passing ${name}`}
      d={`M.45 .15H${tip - 0.7}V.45L${tip} 0L${tip - 0.7} -.45V-.15H.45Z`}
      transform={`translate(${x} ${y}) rotate(${degrees}) scale(${radius})`}
    />
  );
}
