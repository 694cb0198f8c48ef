import {
  type Connection,
  type InitializeParams,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver";
import {
  type Configuration,
  isObject,
  merged,
  type ParsedConfiguration,
  readConfiguration,
  readConfigurationFile,
} from "../config/configuration";
import { type InitializationOptions, READ_FILE_REQUEST } from "../protocol";
import { printable } from "../text/wording";
import { configurationPlaces, workingFileOf } from "./configuration-places";
import type { Runtime } from "./runtime";

export interface FileSettings {
  configuration: Configuration;
  fixesOnSave: boolean;
  /** Equal whenever the settings are. */
  fingerprint: string;
}

/** Finds each document's settings: the editor's, overridden by the nearest configuration file. */
export class Configurations {
  private canAskEditor = false;
  private editorReadsFiles = false;
  private pushedSettings: unknown;
  private readonly watched = new Set<string>();
  private readonly lastComplaints = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly runtime: Runtime,
    private readonly onChange: () => void,
  ) {
    connection.onDidChangeConfiguration(({ settings }) => {
      if (isObject(settings)) this.pushedSettings = settings.pgn;
      onChange();
    });
    connection.onDidChangeWatchedFiles(onChange);
  }

  initialize({ capabilities }: InitializeParams, options: InitializationOptions): void {
    this.canAskEditor = capabilities.workspace?.configuration ?? false;
    this.editorReadsFiles = options.readsFiles ?? false;
  }

  async settingsFor(uri: string): Promise<FileSettings> {
    const [editor, file] = await Promise.all([
      this.editorSettings(workingFileOf(uri)),
      this.nearestFile(uri),
    ]);
    const configuration = merged(
      this.accepted(
        "the pgn settings",
        readConfiguration(editor, () => true),
      ),
      file ? this.accepted(file.name, readConfigurationFile(file.text)) : {},
    );
    return {
      configuration,
      fixesOnSave: editor.fixOnSave === true,
      fingerprint: JSON.stringify([editor, file]),
    };
  }

  async encodingFor(uri: string): Promise<string | null> {
    const file = await this.nearestFile(uri);
    return (file && readConfigurationFile(file.text).configuration.encoding) ?? null;
  }

  private async editorSettings(scopeUri: string): Promise<Record<string, unknown>> {
    const asked: unknown = this.canAskEditor
      ? await this.connection.workspace.getConfiguration({ scopeUri, section: "pgn" }).catch(() => null)
      : null;
    return [asked, this.pushedSettings].find(isObject) ?? {};
  }

  private async nearestFile(documentUri: string): Promise<{ name: string; text: string } | undefined> {
    for (const place of configurationPlaces(workingFileOf(documentUri))) {
      const text = await this.read(place.toString()).catch(() => undefined);
      if (typeof text === "string")
        return { name: place.scheme === "file" ? place.fsPath : place.toString(true), text };
    }
    return undefined;
  }

  private async read(uri: string): Promise<string | null | undefined> {
    if (!uri.startsWith("file:") || !this.runtime.readFile) {
      return this.editorReadsFiles
        ? this.connection.sendRequest<string | null>(READ_FILE_REQUEST, { uri })
        : undefined;
    }
    // An editor watches only its workspace, if it watches at all.
    if (!this.watched.has(uri)) this.runtime.watchFile?.(uri, this.onChange);
    this.watched.add(uri);
    return this.runtime.readFile(uri);
  }

  /** Uses the keys that are sound, and complains once about the others. */
  private accepted(source: string, { configuration, errors }: ParsedConfiguration): Configuration {
    const complaint = errors.join(" ");
    if (complaint !== "" && complaint !== this.lastComplaints.get(source)) {
      // VS Code turns [text](address) in a message into a link.
      const message = printable(`PGN Arbiter cannot use all of ${source}. ${complaint}`).replaceAll(
        "](",
        "] (",
      );
      void this.connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Error,
        message,
      });
    }
    this.lastComplaints.set(source, complaint);
    return configuration;
  }
}
