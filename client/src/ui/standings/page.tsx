import type { VNode } from "preact";
import type { StandingsView, TextPosition } from "../../../../server/src/protocol";
import { Button, Notice } from "../controls";
import { type Column, Table } from "../table";
import "./page.css";

type Row = StandingsView["rows"][number];
type OnOpen = (position: TextPosition) => unknown;

const NO_EVENT = "Put the cursor in a game that names its players.";

/** The number, name and points stay in sight, since a result names its opponent by the number. */
const FIRST_COLUMNS: Partial<Column<Row>>[] = [
  { class: "number place", isPinned: true },
  { class: "player", isPinned: true, isRowHeading: true },
  { class: "number rating" },
  { class: "number points", isPinned: true },
];

function columnsOf({ headings, rows }: StandingsView, onOpen: OnOpen): Column<Row>[] {
  return headings.map((heading, index) => ({
    heading,
    class: rows.some((row) => typeof row[index] !== "string") ? "results" : "number total",
    ...FIRST_COLUMNS[index],
    cell: ({ [index]: content }) => (
      <div>
        {typeof content === "string"
          ? content
          : content.map(({ text, label, position }) => (
              <Button kind="link" about={label} isInTable onClick={() => onOpen(position)}>
                {text}
              </Button>
            ))}
      </div>
    ),
  }));
}

/** `view` is undefined until the first answer. */
export const Page = ({ view, onOpen }: { view?: StandingsView | null; onOpen: OnOpen }): VNode => (
  <main>
    {view && <h1 id="title">{view.title}</h1>}
    <p id="summary" class="faint" role="status">
      {view ? `${view.summary}. ${view.ranking}` : view === null && NO_EVENT}
    </p>
    <Notice id="note" kind="warning">
      {view?.note}
    </Notice>
    {view && (
      <>
        <Table
          key={view.title}
          id="standings"
          label={view.title}
          columns={columnsOf(view, onOpen)}
          count={view.rows.length}
          rowAt={(index) => view.rows[index]}
          hasCellKeys
        />
        <p id="legend" class="faint">
          {view.legend}
        </p>
      </>
    )}
  </main>
);
