// The file's games, fetched a page at a time and only while the list is open.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GamePage, GameRow, QueryCompletions } from "../../../../server/src/protocol";
import { focusOn } from "../focus-on";
import { QueryBox } from "../query-box";
import { type Column, rowAfterKey, rowId, Table } from "../table";
import { counted } from "../wording";
import "./game-list.css";
import type { Preview } from "./preview";

const TABLE_ID = "game";
const ROW_HEIGHT = 42;
/** A page starts this many rows above those in view. */
const ROWS_ABOVE = 25;

const columnsFor = (current: number): Column<GameRow>[] => [
  { heading: "Number", class: "number faint", cell: ({ index }) => index + 1 },
  {
    heading: "Game",
    class: "wide",
    cell: ({ index, white, black, details }) => (
      <>
        <p class={index === current ? "clipped shown" : "clipped"}>{`${white} – ${black}`}</p>
        <p class="clipped faint">{details}</p>
      </>
    ),
  },
  { heading: "Result", class: "number", cell: ({ result }) => <b>{result}</b> },
];

/** `current` is the game on show. Without a query, the list opens around it. */
export function GameList({ preview, current }: { preview: Preview; current: number }): VNode {
  const { uri, version } = preview.state.shown?.source ?? {};
  const aroundRow = (row: number): number => Math.max(0, row - ROWS_ABOVE);
  const [{ query, skip, active }, setWanted] = useState({
    query: "",
    skip: aroundRow(current),
    active: current,
  });
  const [found, setFound] = useState<GamePage & { query: string }>();
  const [checked, setChecked] = useState<Pick<GamePage, "mistake"> & { query: string }>();
  const rowAt = (index: number): GameRow | undefined => found?.rows[index - found.skip];

  useLayoutEffect(() => focusOn("search"), []);
  useLayoutEffect(() => fetchPage(skip), [query, skip, uri, version]);

  function fetchPage(from: number, then?: (page: GamePage) => void): void {
    void preview.host.askNewest("games", [query, from], (page) => {
      if (!page) return;
      setChecked({ query, mistake: page.mistake });
      // While a term is half typed, the last rows stay in sight.
      if (!page.mistake || page.matches > 0) setFound({ ...page, query });
      then?.(page);
    });
  }
  /** A word on its own gets no list, which would take the arrow keys from the games that it finds. */
  async function complete(text: string, offset: number): Promise<QueryCompletions | undefined> {
    const offer = await preview.host.ask("complete", "file", text, offset);
    const isBareWord = offer && offer.end > offer.start && !/[:=<>]\s*$/.test(text.slice(0, offer.start));
    return isBareWord ? undefined : offer;
  }
  function search(text: string): void {
    const row = text.trim() === "" ? current : 0;
    setWanted({ query: text, skip: aroundRow(row), active: row });
  }
  function wantRows(start: number, end: number): void {
    if (found?.query === query && end > start && !(rowAt(start) && rowAt(end - 1)))
      setWanted((wanted) => ({ ...wanted, skip: aroundRow(start) }));
  }
  function open(row: GameRow | undefined): void {
    if (!row) return;
    preview.stopBrowsing("moves");
    void preview.act({ type: "goToGame", index: row.index });
  }
  /** Enter may come before the answer to what was typed. */
  function openActive(): void {
    const row = found?.query === query ? rowAt(active) : undefined;
    if (row) open(row);
    else fetchPage(active, (page) => open(page.rows.at(0)));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const next = rowAfterKey(event.key, active, found?.matches ?? 0);
    if (next !== undefined) setWanted({ query, skip, active: next });
    else if (event.key === "Enter") openActive();
    else if (event.key === "Escape") preview.stopBrowsing("browse");
    else return;
    event.preventDefault();
  }

  return (
    <section id="games" aria-label="Games" onKeyDown={onKeyDown}>
      <QueryBox
        id="search"
        label="Search the games"
        placeholder="Player, event, year, opening, #number, or as in white:tal"
        value={query}
        mistake={checked?.query === query ? checked.mistake : undefined}
        table={{ id: TABLE_ID, row: rowAt(active) && rowId(TABLE_ID, active) }}
        onInput={search}
        complete={complete}
      />
      <p id="matches" class="faint" role="status">
        {found && counted(found.matches, "game")}
      </p>
      {found && (
        <Table
          key={found.query}
          id={TABLE_ID}
          label="Games"
          columns={columnsFor(current)}
          hidesHeadings
          count={found.matches}
          rowAt={rowAt}
          rowHeight={ROW_HEIGHT}
          active={active}
          onRange={wantRows}
          onOpen={open}
        />
      )}
    </section>
  );
}
