import type { GamePlace, PlayableMove, PreviewSteps, PreviewView } from "../../../../server/src/protocol";
import type { Games } from "./games";
import { isSame, type Search, searchOf } from "./state";

const GONE = "This game cannot be read just now. Its file may have changed.";

/** Puts the current row's game on the board, and moves through it. Each step starts where the last one ended. */
export class Stepper {
  private queue: Promise<unknown> = Promise.resolve();
  private visit = 0;
  /** Undefined until the user or the position has chosen a place in the game. */
  private place: GamePlace | undefined;

  constructor(private readonly games: Games) {}

  /** At `fen`, or the position that is searched for, or else at its end. */
  showCurrent(fen = this.games.state.position?.fen): void {
    this.visit++;
    this.inTurn(() => this.load(fen === undefined ? undefined : { fen }));
  }

  /** For the same game in a new list. An edit may have given its moves other ids. */
  showAgain(): void {
    this.inTurn(async () => {
      const { board, position } = this.games.state;
      // It may not have got onto the board before its list was replaced.
      if (board?.visit !== this.visit) return this.load(position && { fen: position.fen });
      const { current: move, fen } = board.view;
      await this.load(this.place && (move === undefined ? { fen } : { move }));
      if (this.place && this.games.state.board?.view.fen !== fen) await this.load({ fen });
    });
  }

  step(step: keyof PreviewSteps): void {
    this.goTo((view) => view.steps[step] && { position: view.steps[step] });
  }

  goToMove(move: number): void {
    this.goTo(() => ({ move }));
  }

  flip(): void {
    this.games.update({ flipped: !this.games.state.flipped });
    this.inTurn(() => this.load(this.place));
  }

  /** The switch: only games that reach the board's position. */
  searchPosition(isOn: boolean): void {
    this.games.search({ position: isOn ? this.position : undefined });
  }

  /** Lists the games that reach the position after a move. If there are none, all stays as it is. */
  async play({ san, fenAfter: fen }: PlayableMove): Promise<void> {
    const { games, visit } = this;
    if (fen === undefined) return;
    const position = { fen, variant: this.position?.variant };
    const count = await games.host.ask("count", { ...searchOf(games.state), sort: [], position });
    if (count === undefined || visit !== this.visit) return;
    if (count === 0) return games.update({ boardProblem: `No game here has the position after ${san}.` });
    this.visit++;
    games.search({ position });
    await games.settled();
    await this.queue;
  }

  /** Opens the current game's text, at the move on the board if one was chosen. */
  async open(): Promise<void> {
    await this.games.settled();
    await this.queue;
    const { shown, marks } = this.games.state;
    if (!shown?.list.count) return;
    const isThere = await this.games.host.ask("open", {
      list: shown.list.id,
      row: marks.current,
      ...this.place,
    });
    if (!isThere) this.games.update({ boardProblem: GONE });
  }

  private get position(): Search["position"] {
    const { fen, variant } = this.games.state.board?.view ?? {};
    return fen === undefined ? undefined : { fen, variant };
  }

  private goTo(placeFrom: (view: PreviewView) => GamePlace | undefined): void {
    this.inTurn(async () => {
      const { board } = this.games.state;
      const place = board?.visit === this.visit && placeFrom(board.view);
      if (!place || !(await this.load(place))) return;
      const [searched, { position }] = [this.games.state.position, this];
      if (searched && position && !isSame(searched, position)) this.games.search({ position });
    });
  }

  /** A task is dropped if another game is wanted before its turn. */
  private inTurn(task: () => Promise<unknown>): void {
    const { visit } = this;
    this.queue = this.queue.then(() => visit === this.visit && task());
  }

  /** True if the board then shows that place. */
  private async load(place: GamePlace | undefined): Promise<boolean> {
    const { games, visit } = this;
    const { shown, marks, board, flipped, position } = games.state;
    if (!shown?.list.count) {
      // The position that no game reaches stays in sight.
      games.update({ board: position && board, boardProblem: undefined });
      return false;
    }
    const row = { list: shown.list.id, row: marks.current };
    const view = await games.host.ask("board", { ...row, ...place, flipped, knownGame: board?.view.gameKey });
    const game = view?.game ?? board?.game;
    if (view && game) {
      this.place = place;
      games.update({ board: { view, game, visit }, boardProblem: undefined });
      return visit === this.visit;
    }
    if (visit === this.visit && shown === games.state.shown)
      games.update({ board: undefined, boardProblem: GONE });
    return false;
  }
}
