import type { Connection } from "vscode-languageserver";
import { Checker } from "./checker";
import type { Client } from "./client";
import { Configurations } from "./configurations";
import type { Runtime } from "./runtime";
import { createSyncedFiles, type SyncedFile } from "./synced-file";

/** Keeps the open files checked, under their current settings. */
export class Workspace {
  readonly files = createSyncedFiles();
  readonly configurations: Configurations;
  private readonly checker: Checker;

  constructor(connection: Connection, client: Client, runtime: Runtime) {
    this.checker = new Checker(connection, client);
    this.configurations = new Configurations(connection, runtime, () =>
      this.files.all().forEach((synced) => this.configure(synced)),
    );
    this.files.onDidOpen(({ document }) => this.configure(document));
    this.files.onDidChangeContent(({ document }) => {
      // Checking waits for the settings, or wrong findings would flash by.
      if (document.settings) this.checker.schedule(document, true);
    });
    this.files.onDidClose(({ document }) => this.checker.forget(document));
    this.files.listen(connection);
  }

  /** One after another, so that older settings never land on newer ones. */
  private configure(synced: SyncedFile): void {
    synced.configured = synced.configured.then(async () => {
      const settings = await this.configurations.settingsFor(synced.uri);
      if (this.files.get(synced.uri) !== synced || settings.fingerprint === synced.settings?.fingerprint)
        return;
      synced.settings = settings;
      synced.file.configure(settings.configuration);
      this.checker.schedule(synced, false);
    });
  }
}
