import { type Configuration, resolveSettings } from "../config/configuration";
import { Document, type Entry } from "../document/document";
import { type Analysis, analyze, type FileType, splitterOf } from "../document/file-type";
import type { FormatSettings } from "../format/format-game";
import { Linter } from "../lint/linter";
import type { Finding } from "../lint/rule";
import type { Settings } from "../lint/settings";
import { lineEndOf, type Place, type Range } from "../text/lines";
import { FindingStore } from "./finding-store";

const CACHED_ANALYSES = 4;

/** Long work that gives its results a few at a time, so that the caller can pause between slices. */
export type Sliced<Item> = Iterable<Item[]>;

/** A file in the editor: its text, its findings so far, and the trees of the last few games asked about. */
export class OpenFile {
  readonly document: Document;
  readonly findings: FindingStore;
  /** Counts the changes to the text and the settings. */
  revision = 0;
  settings: Settings & FormatSettings;
  private linter: Linter;
  private readonly analyses = new Map<Entry, Analysis>();

  constructor(
    readonly type: FileType,
    text: string,
    configuration: Configuration,
  ) {
    this.document = new Document(splitterOf(type), text);
    this.settings = resolveSettings(configuration);
    this.linter = new Linter(this.settings);
    this.findings = new FindingStore(this.document, (entry) => this.lintText(entry.text));
  }

  get lineEnd(): string {
    return lineEndOf(this.document.entries[0].text) ?? "\n";
  }

  configure(configuration: Configuration): void {
    this.revision++;
    this.settings = resolveSettings(configuration);
    this.linter = new Linter(this.settings);
    this.analyses.clear();
    this.findings.forgetAll();
  }

  edit(start: Place, end: Place, text: string): void {
    this.revision++;
    this.findings.noteEdit(this.document.edit(start, end, text));
  }

  /** The entries that a range touches, or all. */
  entriesIn(range?: Range): readonly Entry[] {
    return range ? this.document.entriesIn(range.start, range.end) : this.document.entries;
  }

  /** The entry at a place, and the offset within it. */
  locate(at: Place): { entry: Entry; analysis: Analysis; offset: number } {
    const { entry, offset } = this.document.locate(at);
    return { entry, analysis: this.analysisOf(entry), offset };
  }

  analysisOf(entry: Entry): Analysis {
    const analysis = this.analyses.get(entry) ?? analyze(this.type, entry.text, this.settings);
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
