import type { PreviewAction } from "../../../../server/src/protocol";
import type { PreviewRequest, SavedState, Source, Step } from "../../preview/messages";
import { showText } from "../dom";

declare function acquireVsCodeApi(): {
  postMessage(request: PreviewRequest): void;
  setState(state: SavedState): void;
};

const host = acquireVsCodeApi();
let shown: Source | undefined;
let lastId = 0;
const waiting = new Map<number, (isDone: boolean) => void>();

export function send(request: PreviewRequest): void {
  if (request.type === "act" || request.type === "step") showText("notice");
  host.postMessage(request);
}

/** Always sent, since the board on show may lag behind the steps already asked for. */
export const step = (name: Step): void => send({ type: "step", step: name });

export function remember(state: SavedState): void {
  shown = state.source;
  host.setState(state);
}

export const shownSource = (): Source | undefined => shown;

function ask(request: PreviewRequest & { id: number }): Promise<boolean> {
  send(request);
  return new Promise((resolve) => waiting.set(request.id, resolve));
}

/** Asks for something to be done to the text that `source` names, or else at the cursor. False if it is refused. */
export function actAt(source: Source | undefined, action: PreviewAction): Promise<boolean> {
  return ask({ type: "act", id: ++lastId, action, source });
}

/** Resolves once the board shows the outcome of all that has been asked. */
export const catchUp = (): Promise<boolean> => ask({ type: "catchUp", id: ++lastId });

/** For the pointer, which means what is on show. */
export const act = (action: PreviewAction): void => void (shown && actAt(shown, action));

/** For keys and buttons, which may be pressed again before the board has caught up. */
export const actAtCursor = (action: PreviewAction): Promise<boolean> => actAt(undefined, action);

export function answer(id: number, refusal: string | undefined): void {
  if (refusal) showText("notice", refusal);
  waiting.get(id)?.(refusal === undefined);
  waiting.delete(id);
}
