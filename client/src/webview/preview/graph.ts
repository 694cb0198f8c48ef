import type { GraphPoint } from "../../../../server/src/protocol";
import { element, onClick, showText } from "../dom";
import { act } from "./host";

const graph = element("graph");
let points: GraphPoint[] = [];
let current: GraphPoint | undefined;

/** From 0 to 1 across the graph. */
const xOf = ({ ply }: GraphPoint): number => (ply + 1) / (points[points.length - 1].ply + 1);

export function showGraph(next: GraphPoint[]): void {
  points = next;
  graph.hidden = points.length < 2;
  const outline = points.map((point) => `L${xOf(point)} ${-0.95 * point.advantage}`).join("");
  element("graph-area").setAttribute("d", `M0 1V0${outline}V1Z`);
}

function mark(point: GraphPoint | undefined): void {
  element("graph-cursor").setAttribute("d", point ? `M${xOf(point)} -1V1` : "");
  showText("graph-label", point?.label);
}

export function markGraph(id: number | undefined): void {
  current = points.find((point) => point.id === id);
  mark(current);
}

function pointUnder({ clientX }: MouseEvent): GraphPoint {
  const { left, width } = graph.getBoundingClientRect();
  const distance = (point: GraphPoint): number => Math.abs(xOf(point) - (clientX - left) / width);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

graph.addEventListener("pointermove", (event) => mark(pointUnder(event)));
graph.addEventListener("pointerleave", () => mark(current));
onClick(graph, (event) => act({ type: "goToMove", id: pointUnder(event).id }));
