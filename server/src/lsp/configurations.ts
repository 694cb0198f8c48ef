import {
  type Connection,
  type InitializeParams,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver";
import {
  type Configuration,
  CONFIGURATION_FILE,
  type ConfigurationReading,
  isObject,
  merged,
  readConfiguration,
  readConfigurationFile,
} from "../features/configuration";
import { type InitializationOptions, READ_FILE_REQUEST } from "../protocol";
import { printable } from "../text/wording";
import type { Runtime } from "./runtime";

export interface FileSettings {
  configuration: Configuration;
  fixesOnSave: boolean;
  /** Equal whenever the settings are. */
  fingerprint: string;
}

/** The places where a document's configuration file could be, the nearest first. */
function candidatesFor(uri: string): string[] {
  const [, root, path] = /^([\w+.-]+:(?:\/\/[^/]*)?)(\/[^?#]*)/.exec(uri) ?? [];
  const folders = path?.split("/").slice(0, -1) ?? [];
  return folders.map(
    (_, index) => `${root}${folders.slice(0, folders.length - index).join("/")}/${CONFIGURATION_FILE}`,
  );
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
    const [editor, file] = await Promise.all([this.editorSettings(uri), this.nearestFile(uri)]);
    const configuration = merged(
      this.accepted(
        "the pgn settings",
        readConfiguration(editor, () => true),
      ),
      file
        ? this.accepted(
            decodeURIComponent(file.uri.replace(/^file:\/\//, "")),
            readConfigurationFile(file.text),
          )
        : {},
    );
    return {
      configuration,
      fixesOnSave: editor.fixOnSave === true,
      fingerprint: JSON.stringify([editor, file]),
    };
  }

  private async editorSettings(scopeUri: string): Promise<Record<string, unknown>> {
    const asked: unknown = this.canAskEditor
      ? await this.connection.workspace.getConfiguration({ scopeUri, section: "pgn" }).catch(() => null)
      : null;
    return [asked, this.pushedSettings].find(isObject) ?? {};
  }

  private async nearestFile(documentUri: string): Promise<{ uri: string; text: string } | undefined> {
    for (const uri of candidatesFor(documentUri)) {
      const text = await this.read(uri).catch(() => undefined);
      if (typeof text === "string") return { uri, text };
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
  private accepted(source: string, { configuration, errors }: ConfigurationReading): Configuration {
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
