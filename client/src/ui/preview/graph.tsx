import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GraphPoint } from "../../../../server/src/protocol";
import "./graph.css";

interface GraphProps {
  /** At least one. */
  points: GraphPoint[];
  current: number | undefined;
  onChoose(id: number): unknown;
}

export function Graph({ points, current, onChoose }: GraphProps): VNode {
  const [hovered, setHovered] = useState<number>();
  const marked = points.find(({ id }) => id === (hovered ?? current));
  /** From 0 to 1 across the graph. */
  const xOf = ({ ply }: GraphPoint): number => (ply + 1) / (points[points.length - 1].ply + 1);
  const outline = points.map((point) => `L${xOf(point)} ${-0.95 * point.advantage}`).join("");

  function moveUnder({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (point: GraphPoint): number => Math.abs(xOf(point) - (clientX - left) / width);
    return points.reduce((best, point) => (distance(point) < distance(best) ? point : best)).id;
  }

  return (
    <div
      id="graph"
      onPointerMove={(event) => setHovered(moveUnder(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={(event) => onChoose(moveUnder(event))}
    >
      <svg viewBox="0 -1 1 2" preserveAspectRatio="none" role="img" aria-label="Evaluation graph">
        <path class="area" d={`M0 1V0${outline}V1Z`} />
        <path class="axis" d="M0 0H1" />
        {marked && <path class="cursor" d={`M${xOf(marked)} -1V1`} />}
      </svg>
      {marked && <span id="graph-label">{marked.label}</span>}
    </div>
  );
}
