import { commands, Disposable } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { NEIGHBOUR_REQUEST } from "../../server/src/protocol";
import { type Focus, focusInChess, placeOf } from "./focus";

export async function goToGame(
  client: BaseLanguageClient,
  focus: Focus | undefined,
  step: 1 | -1,
): Promise<void> {
  if (!focus) return;
  const target = await client.sendRequest(NEIGHBOUR_REQUEST, { ...placeOf(focus), step });
  if (target) focus.moveTo(target);
}

export const registerNavigation = (client: BaseLanguageClient): Disposable =>
  Disposable.from(
    commands.registerCommand("pgn.nextGame", () => goToGame(client, focusInChess(), 1)),
    commands.registerCommand("pgn.previousGame", () => goToGame(client, focusInChess(), -1)),
  );
