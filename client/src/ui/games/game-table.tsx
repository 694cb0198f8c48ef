import type { ComponentChildren, VNode } from "preact";
import type { GameColumn, ListedGame } from "../../../../server/src/protocol";
import type { IconName } from "../icons";
import { type Column, Table } from "../table";
import "./game-table.css";
import type { Games } from "./games";
import { clickRow, openRowMenu, pressTableKey, TABLE_ID } from "./keys";
import { hasRow } from "./selection";
import type { Shown } from "./state";

const ROW_HEIGHT = 22;

interface Field {
  column: GameColumn;
  heading: string;
  isNumber?: boolean;
  icon?: IconName;
  /** If not the value itself. */
  show?(game: ListedGame): ComponentChildren;
}

const FIELDS: Field[] = [
  { column: "number", heading: "#", isNumber: true, show: ({ number }) => number.toLocaleString() },
  { column: "white", heading: "White" },
  { column: "whiteElo", heading: "Elo", isNumber: true },
  { column: "black", heading: "Black" },
  { column: "blackElo", heading: "Elo", isNumber: true },
  { column: "result", heading: "Result", show: ({ result }) => result.replaceAll("1/2", "½") },
  { column: "date", heading: "Date" },
  { column: "event", heading: "Event" },
  { column: "round", heading: "Round" },
  { column: "eco", heading: "ECO" },
  { column: "opening", heading: "Opening" },
  { column: "plies", heading: "Moves", isNumber: true, show: ({ plies }) => Math.ceil(plies / 2) },
  { column: "findings", heading: "Findings", isNumber: true, icon: "warning" },
  { column: "file", heading: "File" },
];

/** Where the heading alone does not say it. */
const FULL_NAMES: Partial<Record<GameColumn, string>> = {
  number: "Place in the file",
  whiteElo: "White's rating",
  blackElo: "Black's rating",
};

function columnsFor(games: Games, { list }: Shown): Column<ListedGame>[] {
  const fields = FIELDS.filter(({ column }) => column !== "file" || list.fileCount > 1);
  return fields.map(({ column, heading, isNumber = false, icon, show }) => {
    const key = games.state.sort.find((key) => key.column === column);
    return {
      heading,
      fullName: FULL_NAMES[column],
      icon,
      class: `of-${column}${isNumber ? " number" : ""}`,
      cell: show ?? ((game) => game[column] || ""),
      order: key && (key.isDescending ? "descending" : "ascending"),
      // The highest rating is wanted before the unknown ones.
      onSort: ({ shiftKey }) => games.sortBy(column, isNumber && column !== "number", shiftKey),
    };
  });
}

/** A row's tooltip has all that its cells may have cut short. */
const describe = ({ white, black, event, opening, file }: ListedGame): string =>
  [`${white || "?"} – ${black || "?"}`, event, opening, file].filter(Boolean).join("\n");

export function GameTable({ games, shown }: { games: Games; shown: Shown }): VNode {
  const { marks, scroll } = games.state;
  const { count, total } = shown.list;
  return (
    <div
      id="listing"
      style={{ "--digits": total.toLocaleString().length }}
      data-vscode-context='{"webviewSection":"games"}'
      onContextMenu={(event) => openRowMenu(games, event)}
    >
      <Table
        id={TABLE_ID}
        label="Games"
        columns={columnsFor(games, shown)}
        count={count}
        rowAt={(row) => shown.rows.at(row)}
        rowHeight={ROW_HEIGHT}
        describe={describe}
        onRange={(start, end, first) => games.showRows(start, end, first)}
        selecting={{
          current: marks.current,
          has: (row) => hasRow(marks.selected, row),
          onClick: (row, click) => clickRow(games, row, click),
          onKey: (event, pageRows) => pressTableKey(games, event, pageRows),
          scroll,
        }}
      />
    </div>
  );
}
