import type { EngineView, GameView, PreviewView } from "../../../../server/src/protocol";
import {
  type ExplorerUpdate,
  isSamePlace,
  isSameText,
  type PreviewUpdate,
  type Source,
  type ViewUpdate,
} from "../../preview/messages";

export type FormValues = Record<string, string>;

/** A comment or the tags, while they are being edited. */
export interface Form {
  kind: "comment" | "tags";
  values: FormValues;
  /** What it was opened on. Absent until the board has caught up with the keys before. */
  opened?: { source: Source | undefined; values: FormValues };
  /** Why it could not be written, and has come back. */
  refusal?: string;
  /** The name of the value that was refused, if one was. */
  field?: string;
  /** The user has been told that its text has changed, so that its place is no longer known. */
  isStale?: boolean;
  /** False if the user has gone on to something else. */
  takesFocus: boolean;
}

/** The board steps back, and the next move that is played takes the place of move `id`. */
interface Replacing {
  id: number;
  /** The move before it, once the board is there. */
  before?: { id: number | undefined };
}

export interface PreviewState {
  shown?: ViewUpdate;
  view?: PreviewView;
  /** It comes only when it changes. */
  game?: GameView;
  /** While a FEN is half typed, its last good board stays. */
  svg?: string;
  engine?: { view: EngineView; isStale: boolean };
  explored?: ExplorerUpdate;
  /** The last answer whose query had no mistake. */
  wellExplored?: ExplorerUpdate;
  /** What is in the explorer's box. Until the user types there, it is the panel's last query. */
  explorerQuery?: string;
  /** Why the last thing asked for was not done. */
  notice?: string;
  /** What is in the move box. */
  typed: string;
  isTypedRefused?: boolean;
  form?: Form;
  replacing?: Replacing;
  isPlaying?: boolean;
  isBrowsing?: boolean;
  showsGlyphs?: boolean;
}

/** Names the game on show, whatever is edited in it. */
export const gameIdOf = (shown: ViewUpdate | undefined): string =>
  `${shown?.view?.index} ${shown?.source.uri}`;

/** The view, unless its file cannot be changed. */
export const writableView = ({ shown, view }: PreviewState): PreviewView | undefined =>
  shown?.whyReadOnly ? undefined : view;

export const moveToReplace = (state: PreviewState): number | undefined =>
  writableView(state)?.tools?.replaces ?? state.replacing?.id;

/** It ends with an edit, or a step away from the move before. */
function replacingAt(replacing: Replacing, current: number | undefined): Replacing | undefined {
  if (replacing.before) return replacing.before.id === current ? replacing : undefined;
  return current === replacing.id ? replacing : { ...replacing, before: { id: current } };
}

function afterView(state: PreviewState, shown: ViewUpdate): Partial<PreviewState> {
  const view = shown.view ?? undefined;
  const isSameGame = gameIdOf(shown) === gameIdOf(state.shown);
  const isUnedited = isSameGame && isSameText(shown.source, state.shown?.source);
  const { engine, replacing } = state;
  return {
    shown,
    view,
    game: view?.gameKey ? (view.game ?? state.game) : undefined,
    svg: view?.svg ?? (isSameGame && view ? state.svg : undefined),
    engine: shown.showsEngine
      ? engine && { ...engine, isStale: engine.isStale || view?.fen !== state.view?.fen }
      : undefined,
    replacing: isUnedited ? replacing && replacingAt(replacing, view?.current) : undefined,
    isPlaying: state.isPlaying && view?.steps.next !== undefined,
    isBrowsing: state.isBrowsing && view?.gameKey !== undefined && view.count > 1,
  };
}

/** What a message from the panel changes. */
export function changesFor(state: PreviewState, update: PreviewUpdate): Partial<PreviewState> {
  switch (update.type) {
    case "view":
      return afterView(state, update);
    case "explorer":
      return { explored: update, wellExplored: update.view?.mistake ? state.wellExplored : update };
    case "engine":
      return state.shown?.showsEngine && isSamePlace(update.source, state.shown.source)
        ? { engine: { view: update.view, isStale: false } }
        : {};
  }
}
