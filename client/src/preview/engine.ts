import { Disposable, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { ENGINE_LINES, ENGINE_SECTION, FOLLOW_ENGINE, STOP_ENGINE } from "../../../server/src/protocol";
import { showProblem } from "../engine/settings";
import type { PreviewUpdate, Source } from "./messages";

/** The preview's engine switch. It is off in every new panel, so that nothing starts a program but the user. */
export class EngineSwitch {
  isOn = false;
  private readonly listeners: Disposable;
  private asked: { id: number; source: Source } | undefined;
  private static lastId = 0;

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly post: (update: PreviewUpdate) => void,
    private readonly redraw: () => void,
  ) {
    this.listeners = Disposable.from(
      client.onNotification(ENGINE_LINES, ({ id, view }) => {
        if (id !== this.asked?.id) return;
        if (!view.needsEngine) return this.post({ type: "engine", view, source: this.asked.source });
        this.turn(false);
        void showProblem(view).then((isChosen) => isChosen && this.turn(true));
      }),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(ENGINE_SECTION) && redraw()),
    );
  }

  turn(isOn: boolean): void {
    this.isOn = isOn;
    if (!isOn) this.pause();
    this.redraw();
  }

  follow(source: Source): void {
    if (!this.isOn) return;
    const { id } = (this.asked = { id: ++EngineSwitch.lastId, source });
    const { uri, position } = source;
    this.client
      .sendNotification(FOLLOW_ENGINE, { textDocument: { uri }, position, id })
      .catch(() => undefined);
  }

  /** Ends the process, until the next `follow`. */
  pause(): void {
    if (this.asked && this.client.isRunning())
      this.client.sendNotification(STOP_ENGINE, {}).catch(() => undefined);
    this.asked = undefined;
  }

  dispose(): void {
    this.isOn = false;
    this.pause();
    this.listeners.dispose();
  }
}
