import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Notice, Select } from "../controls";
import { focusOn } from "../focus-on";
import { QueryBox } from "../query-box";
import { ActionBar } from "./action-bar";
import { GamePane } from "./game-pane";
import { GameTable } from "./game-table";
import type { Games } from "./games";
import { pressQueryKey, QUERY_ID } from "./keys";
import "./page.css";
import { type GamesState, isUpToDate, searchOf } from "./state";
import { Summary } from "./summary";

function SearchBar({ games }: { games: Games }): VNode {
  const { scopes, chosen, query, shown, position, board } = games.state;
  const canSwitch = position !== undefined || board?.view.fen !== undefined;
  useLayoutEffect(() => focusOn(QUERY_ID), []);
  return (
    <div id="search-bar" role="search" data-vscode-context='{"preventDefaultContextMenuItems":false}'>
      <Select
        id="scope"
        label="Where to look"
        value={String(chosen)}
        options={scopes.map((_, index) => String(index))}
        names={Object.fromEntries(scopes.map(({ name }, index) => [index, name]))}
        onChange={(value) => games.search({ chosen: Number(value) })}
      />
      <QueryBox
        id={QUERY_ID}
        label="Find games"
        placeholder="Find games, such as player:tal date:1960..1962 result:1-0"
        value={query}
        mistake={shown?.search.query === query ? shown.list.mistake : undefined}
        onInput={(text) => games.search({ query: text })}
        complete={(text, offset) =>
          games.host.ask("complete", { scope: searchOf(games.state).scope, query: text, offset })
        }
        onKeyDown={(event) => pressQueryKey(games, event)}
      />
      <button
        id="at-position"
        type="button"
        role="switch"
        title="Only games that reach the position on the board (P)"
        aria-checked={position !== undefined}
        aria-disabled={!canSwitch}
        onClick={() => canSwitch && games.stepper.searchPosition(!position)}
      >
        <span class="switch" />
        At the board's position
      </button>
    </div>
  );
}

/** What stands in the place of the rows, if there are none. */
function whyEmpty({ shown, scopes, chosen }: GamesState): string | undefined {
  if (!shown) return "Reading the games…";
  const { count, total, fileCount, mistake, isComplete } = shown.list;
  if (count > 0) return undefined;
  if (mistake) return "The query cannot be read.";
  if (!isComplete) return total > 0 ? "No game matches so far." : "Reading the games…";
  if (total > 0)
    return shown.search.position ? "No game matches at the board's position." : "No game matches.";
  return `${scopes[chosen].name} has no ${fileCount > 0 ? "games" : "PGN file that can be listed"}.`;
}

function warningOf({ shown }: GamesState): string {
  const { unknownFields = [], notice } = shown?.list ?? {};
  const unknown = shown?.list.isComplete ? unknownFields : [];
  return [...unknown.map((name) => `"${name}" is not a field, and no game here has such a tag.`), notice]
    .filter(Boolean)
    .join(" ");
}

export function Page({ games }: { games: Games }): VNode | undefined {
  const { state } = games;
  const { shown, failure } = state;
  if (state.scopes.length === 0) return undefined;
  const empty = whyEmpty(state);
  return (
    <main
      aria-busy={!failure && !isUpToDate(state)}
      data-vscode-context='{"preventDefaultContextMenuItems":true}'
    >
      <SearchBar games={games} />
      {shown && !shown.list.mistake && <Summary list={shown.list} />}
      <section id="list" aria-label="List">
        <Notice id="warning" kind="warning">
          {warningOf(state)}
        </Notice>
        <Notice id="failure">
          {failure && (
            <>
              The games could not be listed. {failure}{" "}
              <Button id="retry" kind="link" onClick={() => games.refresh()}>
                Try again
              </Button>
            </>
          )}
        </Notice>
        <ActionBar games={games} />
        {shown && <GameTable games={games} shown={shown} />}
        {empty && !failure && <p id="empty">{empty}</p>}
      </section>
      <GamePane games={games} />
    </main>
  );
}
