import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ExplorerGame, ExplorerView, MoveCount } from "../../../../server/src/protocol";
import { type ExplorerUpdate, isSamePlace } from "../../preview/messages";
import { Section } from "../controls";
import { QueryBox } from "../query-box";
import { ResultBar } from "../result-bar";
import { type Column, Table } from "../table";
import { counted } from "../wording";
import "./explorer.css";
import type { Preview } from "./preview";
import { writableView } from "./state";

const scoreInWords = ({ white, draws, black }: MoveCount): string =>
  `White won ${white}, Black won ${black}, and ${draws} drawn.`;

function MoveBar({ move }: { move: MoveCount }): VNode {
  const { white, draws, black } = move;
  return <ResultBar label={scoreInWords(move)} counts={{ white, draws, black }} />;
}

const MOVE_COLUMNS: Column<MoveCount>[] = [
  { heading: "Move", class: "san", isRowHeading: true, cell: ({ san }) => san },
  { heading: "Games", class: "number faint", cell: ({ games }) => games.toLocaleString() },
  { heading: "Results", class: "wide", cell: (move) => <MoveBar move={move} /> },
];

const GAME_COLUMNS: Column<ExplorerGame>[] = [
  {
    heading: "Game",
    class: "wide",
    cell: ({ title, details }) => (
      <>
        <p class="clipped">{title}</p>
        <p class="clipped faint">{details}</p>
      </>
    ),
  },
  {
    heading: "Result and next move",
    class: "number",
    cell: ({ result, san }) => (
      <>
        <p class="san">{result}</p>
        <p class="faint">{san ?? "\u00a0"}</p>
      </>
    ),
  },
];

function statusOf({ isComplete, percent, gameCount }: ExplorerView): string {
  if (!isComplete) return percent === undefined ? "Indexing…" : `Indexing… ${percent}%`;
  return gameCount > 0 ? counted(gameCount, "other game") : "";
}

function noteOn({ view, query }: ExplorerUpdate): string {
  if (!view) return "There is no position here.";
  const more = view.gameCount - view.games.length;
  const isEmpty = view.isComplete && view.gameCount === 0 && !view.mistake;
  return [
    more > 0 && `And ${more.toLocaleString()} more.`,
    isEmpty && `No other game ${query.trim() && "that matches "}has this position.`,
    view.notice,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Explorer({ preview }: { preview: Preview }): VNode {
  const { shown, explored: latest, wellExplored, explorerQuery } = preview.state;
  const query = explorerQuery ?? latest?.query ?? "";
  // While a term is half typed, the last rows stay in sight.
  const isHalfTyped =
    latest?.view?.mistake !== undefined && latest.view.moves.length + latest.view.gameCount === 0;
  const explored = isHalfTyped && isSamePlace(wellExplored?.source, latest.source) ? wellExplored : latest;
  const { moves = [], games = [] } = explored?.view ?? {};
  const isStale = !isSamePlace(explored?.source, shown?.source) || explored?.query !== query;
  const note = explored && noteOn(explored);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [isStale]);
  // The list may lag behind the board, so a move is for the place that the list was made for.
  const play = ({ san }: MoveCount): unknown => preview.act({ type: "play", san }, explored?.source);
  function filter(text: string): void {
    preview.update({ explorerQuery: text });
    void preview.host.ask("filterExplorer", text);
  }
  /** Both keys give the arrows back to the game. */
  function onKeyDown({ key, target }: KeyboardEvent): void {
    if (key === "Escape") filter("");
    if (key === "Escape" || key === "Enter") (target as HTMLElement).blur();
  }
  return (
    <Section
      id="explorer"
      title="Explorer"
      about="The moves and games that this workspace has from the position"
      status={explored?.view ? statusOf(explored.view) : ""}
      isOpen={shown?.showsExplorer ?? false}
      onToggle={() => preview.host.ask("toggleExplorer")}
    >
      <QueryBox
        id="explorer-query"
        label="Count only these games"
        placeholder="Filter, as in black:carlsen"
        value={query}
        mistake={latest?.query === query ? latest.view?.mistake : undefined}
        onInput={filter}
        onKeyDown={onKeyDown}
        complete={(text, offset) => preview.host.ask("complete", "workspace", text, offset)}
      />
      <div id="explorer-body" class={isStale ? "stale" : ""} ref={body}>
        {explored?.view?.isComplete === false && (
          <p id="explorer-progress" class="faint">
            {statusOf(explored.view)}
          </p>
        )}
        {moves.length > 0 && (
          <Table
            id="explorer-moves"
            label="Moves played here"
            columns={MOVE_COLUMNS}
            hidesHeadings
            count={moves.length}
            rowAt={(index) => moves[index]}
            describe={(move) => `${move.san}: ${counted(move.games, "game")}. ${scoreInWords(move)}`}
            onOpen={writableView(preview.state)?.isEditable ? play : undefined}
          />
        )}
        {games.length > 0 && (
          <Table
            id="explorer-games"
            label="Games with this position"
            columns={GAME_COLUMNS}
            hidesHeadings
            count={games.length}
            rowAt={(index) => games[index]}
            describe={({ title, details }) => `${title}\n${details}`}
            onOpen={({ uri, position }) => preview.host.ask("openGame", uri, position)}
          />
        )}
        {note && (
          <p id="explorer-note" class="faint">
            {note}
          </p>
        )}
      </div>
    </Section>
  );
}
