import type { GameActionName, GameColumn, RowSpan } from "../../../../server/src/protocol";
import type { GamesRequests, GamesUpdate, Start } from "../../games/messages";
import { Host } from "../host";
import { Store } from "../store";
import { carried, changeBetween, toFollow } from "./following";
import { RowCache } from "./rows";
import { Stepper } from "./stepper";
import { type GamesState, isSame, isUpToDate, type Marks, NO_MARKS, searchOf } from "./state";

/** The least time between two lists that only the files or the index call for. */
const PAUSE_MS = 250;
const NO_ROWS = "The server no longer has this list.";

/** The Games view's state, and what the user can ask of it. */
export class Games extends Store<GamesState> {
  readonly host = new Host<GamesRequests, GamesUpdate>((update) => this.receive(update));
  readonly stepper = new Stepper(this);
  /** The rows on the page, and the first of them in view. */
  private view = { start: 0, end: 60, first: 0 };
  /** Where the view was opened, until its game has been found or the user goes elsewhere. */
  private cursor: Start["cursor"];
  private turn = 0;
  private listing: Promise<void> | undefined;
  private hasChanged = false;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super({ scopes: [], chosen: 0, query: "", sort: [], marks: NO_MARKS, flipped: false });
  }

  search(changes: Partial<Pick<GamesState, "chosen" | "query" | "sort" | "position">>): void {
    this.cursor = undefined;
    this.update(changes);
    this.remember();
    this.refresh();
  }

  /** A second click turns the order. `isAdded` keeps the columns before it, to decide first. */
  sortBy(column: GameColumn, startsDescending: boolean, isAdded: boolean): void {
    const { sort } = this.state;
    const old = sort.find((key) => key.column === column);
    const key = { column, isDescending: old ? !old.isDescending : startsDescending };
    if (!isAdded) this.search({ sort: [key] });
    else this.search({ sort: old ? sort.map((other) => (other === old ? key : other)) : [...sort, key] });
  }

  mark(changes: Partial<Marks>): void {
    const old = this.state.marks;
    this.cursor = undefined;
    this.update({ marks: { ...old, ...changes } });
    if (changes.current === undefined) return;
    this.update({ scroll: { row: changes.current } });
    if (changes.current !== old.current) this.stepper.showCurrent();
  }

  selectAll(): void {
    const end = this.state.shown?.list.count;
    if (end) this.mark({ selected: [{ start: 0, end }] });
  }

  showRows(start: number, end: number, first: number): void {
    this.view = { start, end, first };
    const { shown } = this.state;
    void shown?.rows.want({ start, end }).then((hasRows) => {
      if (shown === this.state.shown) this.update(hasRows ? {} : { failure: NO_ROWS });
    });
  }

  /** Resolves when the list is the one that has been typed, or has failed. */
  async settled(): Promise<void> {
    while (this.listing && !isUpToDate(this.state)) await this.listing;
  }

  /** The rows that an action is for: the selected ones, or else all. Undefined while there are none to be sure of. */
  get target(): RowSpan[] | undefined {
    const { shown, marks, isActing } = this.state;
    if (!shown || shown.list.count === 0 || isActing || !isUpToDate(this.state)) return undefined;
    if (marks.selected.length > 0) return marks.selected;
    return shown.list.isComplete ? [{ start: 0, end: shown.list.count }] : undefined;
  }

  /** It is for the list that the user sees. The server refuses if those games have changed since. */
  async act(name: GameActionName): Promise<void> {
    const [rows, { shown }] = [this.target, this.state];
    if (rows && shown) await this.whileActing(this.host.ask("act", name, { list: shown.list.id, rows }));
  }

  async undo(): Promise<void> {
    if (!this.state.isActing) await this.whileActing(this.host.ask("undo"));
  }

  /** Overtakes any list that is on its way. */
  refresh(): void {
    const turn = ++this.turn;
    this.hasChanged = false;
    this.listing = this.list(turn).finally(() => {
      if (turn !== this.turn) return;
      this.listing = undefined;
      if (this.hasChanged) this.noteChange();
    });
  }

  /** Lets the list that is on its way arrive, since a long search would otherwise never end while files are indexed. */
  noteChange(): void {
    this.hasChanged = true;
    if (this.listing || this.pause !== undefined) return;
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (!this.hasChanged || this.listing) return;
      if (this.view.first > 0) this.cursor = undefined;
      this.refresh();
    }, PAUSE_MS);
  }

  private async whileActing(action: Promise<unknown>): Promise<void> {
    this.update({ isActing: true });
    await action;
    this.update({ isActing: false });
  }

  private async list(turn: number): Promise<void> {
    const { shown, marks } = this.state;
    const search = searchOf(this.state);
    const change = this.cursor ? "games" : changeBetween(shown?.search, search);
    const { first } = this.view;
    const follow = shown && change !== "games" ? toFollow(shown, marks, first) : [];
    const answer = await this.host.ask("list", { ...search, follow, find: this.cursor?.place });
    if (!answer || "failure" in answer) {
      if (turn === this.turn) this.update({ failure: answer?.failure ?? "There was no answer." });
      return;
    }
    const next = carried(change, marks, first, answer);
    const rows = new RowCache(answer.count, (span) => this.host.ask("rows", { list: answer.id, ...span }));
    // The old rows stay until the new ones are here.
    const { start, end } = this.view;
    const from = Math.max(0, "by" in next.scroll ? start + next.scroll.by : next.scroll.row - (end - start));
    const hasRows = turn === this.turn && (await rows.want({ start: from, end: from + 2 * (end - start) }));
    // What was selected meanwhile is in terms of the old list, and must be found again.
    const isOutrun = change !== "games" && marks !== this.state.marks;
    if (!hasRows || turn !== this.turn || isOutrun) {
      void this.host.ask("release", answer.id);
      if (turn !== this.turn) return;
      return hasRows ? this.list(turn) : this.update({ failure: NO_ROWS });
    }
    if (shown) void this.host.ask("release", shown.list.id);
    this.update({
      shown: { search, list: answer, rows },
      marks: next.marks,
      scroll: next.scroll,
      failure: undefined,
    });
    if (next.isSameGame) this.stepper.showAgain();
    else this.stepper.showCurrent(answer.found === undefined ? undefined : this.cursor?.fen);
    if (answer.found !== undefined || answer.isComplete) this.cursor = undefined;
  }

  private receive(update: GamesUpdate): void {
    if (update.type === "changed") this.noteChange();
    else if (update.type === "colors") this.update({ colors: update.colors });
    else if (update.type === "start") this.start(update);
    else if (update.name === "open") void this.stepper.open();
    // The selected games may have gone while the menu was open.
    else if (this.state.marks.selected.length > 0) void this.act(update.name);
  }

  /** Asked for the same games again, it keeps the query and the order. */
  private start({ scopes, chosen, query, sort, cursor }: Start): void {
    const { state } = this;
    const isKept = isSame(state.scopes.at(state.chosen), scopes[chosen]);
    this.update({ scopes, chosen, position: undefined, ...(isKept ? {} : { query, sort }) });
    this.cursor = cursor;
    this.remember();
    this.refresh();
  }

  private remember(): void {
    const { scopes, chosen, query, sort } = this.state;
    this.host.remember({ scopes, chosen, query, sort });
    void this.host.ask("remember", { scopes, chosen, query, sort });
  }
}
