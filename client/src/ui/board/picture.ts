// The server's SVG, taken apart. Its cells and pieces are all that is known here of the board's shape.

export interface Point {
  x: number;
  y: number;
}

/** In the SVG's own units. The point is its centre. */
export interface Cell extends Point {
  name: string;
  radius: number;
  /** Its outline, for a polygon. */
  points: string;
  /** The FEN letter of the piece on it. */
  piece?: string;
}

export interface Picture {
  viewBox: string;
  /** The markup that lies under the pieces, and the rest. Neither holds text from a file. */
  under: string;
  over: string;
  cells: Map<string, Cell>;
}

/** The places in a pocket have names like @N. */
export const isOnBoard = (square: string | undefined): square is string =>
  square !== undefined && !square.startsWith("@");

function cellOf(polygon: SVGPolygonElement): Cell {
  const corners = [...polygon.points];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    name: polygon.dataset.square ?? "",
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    radius: Math.min(right - left, bottom - top) / 2,
    points: polygon.getAttribute("points") ?? "",
  };
}

export function readPicture(markup: string): Picture {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  const svg = body.firstElementChild ?? body;
  const cells = new Map<string, Cell>();
  for (const cell of [...svg.querySelectorAll<SVGPolygonElement>(".cell")].map(cellOf))
    cells.set(cell.name, cell);
  for (const { dataset } of svg.querySelectorAll<SVGElement>(".piece")) {
    const cell = cells.get(dataset.square ?? "");
    if (cell) cell.piece = dataset.piece;
  }
  const picture = { viewBox: svg.getAttribute("viewBox") ?? "0 0 1 1", under: "", over: "", cells };
  for (const part of svg.children) {
    const isUnder = part.matches(".pocket") || (picture.over === "" && !part.matches(".piece"));
    picture[isUnder ? "under" : "over"] += part.outerHTML;
  }
  return picture;
}

/** The cell next to `from` that lies most nearly in a direction. It goes by the picture, which serves any board. */
export function neighbourOf({ cells }: Picture, from: Cell, direction: Point): Cell {
  const ahead = [...cells.values()].flatMap((cell) => {
    const [x, y] = [cell.x - from.x, cell.y - from.y];
    const along = x * direction.x + y * direction.y;
    const distance = Math.hypot(x, y);
    // A pocket stands a little apart from the board.
    const reach = from.radius * (isOnBoard(cell.name) && isOnBoard(from.name) ? 3 : 5);
    return along > 1 && distance < reach ? { cell, cost: distance - along / 10 } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.cell ?? from;
}

export function squareUnder({ clientX, clientY }: MouseEvent): string | undefined {
  const cell = document.elementsFromPoint(clientX, clientY).find((found) => found.matches(".cell"));
  return cell?.getAttribute("data-square") ?? undefined;
}

export const pieceElement = (board: Element | null, square: string): SVGUseElement | null | undefined =>
  board?.querySelector(`.piece[data-square="${CSS.escape(square)}"]`);
