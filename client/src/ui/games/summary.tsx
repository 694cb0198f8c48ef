// The count, the score, and the results by opening: for a player, with each colour.
import type { VNode } from "preact";
import type { ColorSummary, GameList, Tally } from "../../../../server/src/protocol";
import { ResultBar } from "../result-bar";
import { counted } from "../wording";
import "./summary.css";

/** Such as "10½/18 (58%)". Unfinished games do not count. */
function scoreOf({ wins, draws, losses }: Tally): string {
  const [points, played] = [wins + draws / 2, wins + draws + losses];
  if (played === 0) return "";
  const whole = points === 0.5 ? "" : Math.floor(points).toLocaleString();
  return `${whole}${draws % 2 ? "½" : ""}/${played.toLocaleString()} (${Math.round((100 * points) / played)}%)`;
}

interface LineProps {
  name: string;
  tally: Tally;
  isPlayers: boolean;
}

function Line({ name, tally, isPlayers }: LineProps): VNode {
  const { games, wins, draws, losses } = tally;
  const label = isPlayers
    ? `${wins} won, ${draws} drawn and ${losses} lost.`
    : `White won ${wins}, Black won ${losses}, and ${draws} drawn.`;
  return (
    <li title={`${name}: ${counted(games, "game")}. ${label}`}>
      <span class="clipped">{name}</span>
      <span class="faint">{games.toLocaleString()}</span>
      <ResultBar
        label={label}
        counts={isPlayers ? { wins, draws, losses } : { white: wins, draws, black: losses }}
      />
    </li>
  );
}

const Lines = ({ id, name, tally, isPlayers }: LineProps & { id: string; tally: ColorSummary }): VNode => (
  <ul id={id} class="tallies" aria-label={name}>
    <Line name={name} tally={tally} isPlayers={isPlayers} />
    {tally.openings.map((opening) => (
      <Line name={opening.name || "No named opening"} tally={opening} isPlayers={isPlayers} />
    ))}
  </ul>
);

const sumOf = (a: Tally, b: Tally): Tally => ({
  games: a.games + b.games,
  wins: a.wins + b.wins,
  draws: a.draws + b.draws,
  losses: a.losses + b.losses,
});

export function Summary({ list }: { list: GameList }): VNode {
  const { count, total, isComplete, percent } = list;
  const { results, player } = list.summary;
  const score = scoreOf(player ? sumOf(player.white, player.black) : results);
  return (
    <section id="summary" aria-label="Summary">
      <header>
        <h1 id="count" aria-live={isComplete ? "polite" : "off"}>
          {count === total
            ? counted(count, "game")
            : `${count.toLocaleString()} of ${counted(total, "game")}`}
        </h1>
        <p id="score" class="clipped">
          {score && `${player?.name ?? "White"} scores ${score}`}
        </p>
        {!isComplete && (
          <p id="progress" class="faint">
            Indexing…{percent !== undefined && ` ${percent}%`}
          </p>
        )}
      </header>
      {count > 0 && (
        <div id="bars">
          {player ? (
            <>
              <Lines id="as-white" name="With White" tally={player.white} isPlayers />
              <Lines id="as-black" name="With Black" tally={player.black} isPlayers />
            </>
          ) : (
            <Lines id="results" name="All openings" tally={results} isPlayers={false} />
          )}
        </div>
      )}
    </section>
  );
}
