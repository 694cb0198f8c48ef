import type { Configuration } from "../config/configuration";
import { Document, type Entry } from "../document/document";
import { type Analysis, analyze, type FileType, splitterOf } from "../document/file-type";
import { Linter } from "../lint/linter";
import type { Finding } from "../lint/rule";
import { lineEndOf, type Place } from "../text/lines";
import { FindingStore } from "./finding-store";

const CACHED_ANALYSES = 4;

/** A file in the editor: its text, its findings so far, and the trees of the last few games asked about. */
export class OpenFile {
  readonly document: Document;
  readonly findings: FindingStore;
  /** Counts the changes to the text and the settings. */
  revision = 0;
  private linter: Linter;
  private readonly analyses = new Map<Entry, Analysis>();

  constructor(
    readonly type: FileType,
    text: string,
    public configuration: Configuration,
  ) {
    this.document = new Document(splitterOf(type), text);
    this.linter = new Linter(configuration);
    this.findings = new FindingStore(this.document, (entry) => this.lintText(entry.text));
  }

  get lineEnd(): string {
    return lineEndOf(this.document.entries[0].text) ?? "\n";
  }

  configure(configuration: Configuration): void {
    this.revision++;
    this.configuration = configuration;
    this.linter = new Linter(configuration);
    this.analyses.clear();
    this.findings.forgetAll();
  }

  edit(start: Place, end: Place, text: string): void {
    this.revision++;
    this.findings.noteEdit(this.document.edit(start, end, text));
  }

  analysisOf(entry: Entry): Analysis {
    const analysis = this.analyses.get(entry) ?? analyze(this.type, entry.text, this.linter.settings);
    this.analyses.delete(entry);
    this.analyses.set(entry, analysis);
    if (this.analyses.size > CACHED_ANALYSES) this.analyses.delete([...this.analyses.keys()][0]);
    return analysis;
  }

  /** Afresh, and with fixes, which the stored findings do not keep. */
  lint(entry: Entry): Finding[] {
    return this.linter.lint(this.analysisOf(entry));
  }

  lintText(text: string): Finding[] {
    return this.linter.lintText(this.type, text).findings;
  }
}
