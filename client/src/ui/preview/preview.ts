import type { PreviewAction } from "../../../../server/src/protocol";
import type {
  ActionRequest,
  Outcome,
  PreviewRequests,
  PreviewUpdate,
  SavedState,
  Source,
  Step,
} from "../../preview/messages";
import { focusOn } from "../focus-on";
import { Host } from "../host";
import { Store } from "../store";
import { changesFor, type PreviewState } from "./state";

const FAILED: Outcome = { refusal: "That failed. The output of PGN Arbiter says why." };

/** The preview's state, and what the user can ask of it. */
export class Preview extends Store<PreviewState> {
  readonly host = new Host<PreviewRequests, PreviewUpdate>((update) => this.receive(update));
  /** The game that was last asked for, until the board shows it. */
  private wantedGame: number | undefined;

  constructor() {
    super({ typed: "" });
  }

  /** Always sent, since the board on show may lag behind the steps already asked for. */
  step(step: Step): void {
    this.update({ notice: undefined });
    void this.host.ask("step", step);
  }

  /** Does something to the text that `source` names, or else at the cursor, and shows any refusal. */
  act(action: PreviewAction, source?: Source): Promise<Outcome> {
    return this.actWhenKnown(Promise.resolve({ action, source }));
  }

  /** Nothing that is asked later overtakes it. Undefined means that there is nothing to do after all. */
  async actWhenKnown(known: Promise<ActionRequest | undefined>): Promise<Outcome> {
    this.update({ notice: undefined });
    const answer = await this.host.askWhenKnown(
      "act",
      known.then((request) => request && [request]),
    );
    const outcome = answer ?? ((await known) ? FAILED : {});
    if (outcome.refusal) this.update({ notice: outcome.refusal });
    return outcome;
  }

  /** For the pointer, which means what is on show. Keys and buttons may come again before the board has caught up. */
  actOnShown(action: PreviewAction): Promise<Outcome> {
    return this.act(action, this.state.shown?.source);
  }

  async stepGame(step: number): Promise<void> {
    const { view } = this.state;
    if (!view?.gameKey) return;
    // Counted here, so that quick presses add up.
    const index = (this.wantedGame ?? view.index) + step;
    if (index < 0 || index >= view.count) return;
    this.wantedGame = index;
    await this.act({ type: "goToGame", index });
    if (this.wantedGame === index) this.wantedGame = undefined;
  }

  browse(isOpen: boolean): void {
    const { view } = this.state;
    this.update({ isBrowsing: isOpen && view?.gameKey !== undefined && view.count > 1 });
  }

  /** `focus` is the id of the part that gets the keys. */
  stopBrowsing(focus: string): void {
    this.browse(false);
    // What lies under the list takes the focus only once the list is gone.
    queueMicrotask(() => focusOn(focus));
  }

  /** At the end of a line it starts over. */
  toggleAutoplay(): void {
    const isPlaying = !this.state.isPlaying;
    this.update({ isPlaying });
    if (isPlaying) this.step(this.state.view?.steps.next ? "next" : "first");
  }

  stopAutoplay(): void {
    if (this.state.isPlaying) this.update({ isPlaying: false });
  }

  /** True if the text cannot be changed, and the user is then told why. */
  refuseIfReadOnly(): boolean {
    const notice = this.state.shown?.whyReadOnly;
    if (notice) this.update({ notice });
    return notice !== undefined;
  }

  toggleReplacing(): void {
    const { view } = this.state;
    if (this.refuseIfReadOnly()) return;
    if (this.state.replacing) return this.stopReplacing();
    if (view?.current === undefined || !view.isEditable) return;
    this.update({ replacing: { id: view.current } });
    this.step("previous");
  }

  /** Goes back to the move, which was not replaced. */
  stopReplacing(): void {
    const { replacing } = this.state;
    this.update({ replacing: undefined });
    if (replacing) void this.act({ type: "goToMove", id: replacing.id });
  }

  private receive(update: PreviewUpdate): void {
    this.update(changesFor(this.state, update));
    if (update.type === "view")
      this.host.remember({ source: update.source, flipped: update.flipped } satisfies SavedState);
  }
}
