// A Markdown text as a chess file. Each fenced block is a small file of its own, and gives findings, hovers and fixes.
import type { Configuration } from "../../config/configuration";
import {
  type Block,
  configurationForNotes,
  placeInBlock,
  placeInMarkdown,
  rewriteBlock,
} from "../../markdown/blocks";
import { blocksIn } from "../../markdown/find-blocks";
import { LineTable, movedRange, type Place, type PlacedEdit, type Range } from "../../text/lines";
import { applyEdits, replace } from "../../text/span";
import type { Task } from "../../text/task";
import { countOf } from "../../text/wording";
import type { HoverText } from "../features/hover";
import type { HoverStyle } from "../features/hover-markup";
import { type FindingList, movedFinding, type PlacedFinding } from "../findings/finding-store";
import type { FixAllOffer, QuickFix } from "../findings/quick-fixes";
import { type Checkable, checkableOf } from "./checkable";
import { OpenFile } from "./open-file";

interface OpenBlock {
  block: Block;
  file: Checkable;
}

const keyOf = ({ type, text }: Block): string => type + text;

const outOf =
  (block: Block) =>
  (place: Place): Place =>
    placeInMarkdown(block, place);

export class MarkdownFile implements Checkable {
  revision = 0;
  private lines: LineTable;
  private configuration = configurationForNotes({});
  /** Undefined after an edit, until they are asked for. */
  private current: OpenBlock[] | undefined;
  /** By a block's text, so that an edit checks only its own block again. */
  private files = new Map<string, Checkable>();

  constructor(private markdown: string) {
    this.lines = new LineTable(markdown);
  }

  private get blocks(): OpenBlock[] {
    if (this.current) return this.current;
    const earlier = this.files;
    this.files = new Map();
    return (this.current = blocksIn(this.markdown).map((block) => {
      const known = this.files.get(keyOf(block)) ?? earlier.get(keyOf(block));
      const file = known ?? checkableOf(new OpenFile(block.type, block.text, this.configuration));
      this.files.set(keyOf(block), file);
      return { block, file };
    }));
  }

  private blocksAt({ start, end }: Range): OpenBlock[] {
    return this.blocks.filter(
      ({ block: { firstLine, lines } }) => firstLine <= end.line && start.line < firstLine + lines.length,
    );
  }

  edit(range: Range, text: string): void {
    this.markdown = applyEdits(this.markdown, [replace(this.lines.spanOf(range), text)]);
    this.lines = new LineTable(this.markdown);
    this.current = undefined;
    this.revision++;
  }

  configure(configuration: Configuration): void {
    this.configuration = configurationForNotes(configuration);
    this.files.clear();
    this.current = undefined;
    this.revision++;
  }

  entryCount(ranges?: Range | Range[]): number {
    const blocks = ranges ? new Set([ranges].flat().flatMap((range) => this.blocksAt(range))) : this.blocks;
    return [...blocks].reduce((sum, { file }) => sum + file.entryCount(), 0);
  }

  check(isTimeUp: () => boolean): boolean {
    let hasWorked = false;
    for (const { file } of this.blocks) {
      if (file.progress === 1) continue;
      if ((hasWorked && isTimeUp()) || !file.check(isTimeUp)) return false;
      hasWorked = true;
    }
    return true;
  }

  get progress(): number {
    const { blocks } = this;
    return blocks.length > 0 ? blocks.reduce((sum, { file }) => sum + file.progress, 0) / blocks.length : 1;
  }

  findings(limit: number): FindingList {
    const all = this.blocks.flatMap(({ block, file }) =>
      file.findings(limit + 1).shown.map((finding) => movedFinding(finding, outOf(block))),
    );
    if (all.length <= limit) return { shown: all };
    const isError = ({ severity }: PlacedFinding): number => Number(severity === "error");
    return {
      shown: all.sort((a, b) => isError(b) - isError(a)).slice(0, limit),
      notice: `Only ${countOf(limit, "finding")} are shown, the errors first.`,
    };
  }

  hover(at: Place, style: HoverStyle): HoverText | undefined {
    const [open] = this.blocksAt({ start: at, end: at });
    const hover = open?.file.hover(placeInBlock(open.block, at), style);
    return hover && { ...hover, range: movedRange(hover.range, outOf(open.block)) };
  }

  private editsOut(block: Block, edits: PlacedEdit[]): PlacedEdit[] {
    // The editor has lost a letter in decoding, and saving would lose it for good.
    if (this.markdown.includes("\ufffd")) return [];
    const lines = new LineTable(block.text);
    const edited = applyEdits(
      block.text,
      edits.map(({ range, newText }) => replace(lines.spanOf(range), newText)),
    );
    const edit = rewriteBlock(block, edited);
    return this.lines.place(edit ? [edit] : []);
  }

  *quickFixes(range: Range): Task<QuickFix[]> {
    const fixes: QuickFix[] = [];
    for (const { block, file } of this.blocksAt(range)) {
      const inside = movedRange(range, (place) => placeInBlock(block, place));
      for (const fix of yield* file.quickFixes(inside))
        fixes.push({
          ...fix,
          edits: this.editsOut(block, fix.edits),
          finding: movedFinding(fix.finding, outOf(block)),
        });
    }
    return fixes.filter(({ edits }) => edits.length > 0);
  }

  fixAllOffers(fixes: QuickFix[]): FixAllOffer[] {
    const isWorthIt = fixes.some((fix) => fix.isPreferred) && this.findings(2).shown.length > 1;
    return isWorthIt ? [{ title: "Apply all safe fixes in the chess blocks" }] : [];
  }

  *fixAll(rule?: string): Task<PlacedEdit[]> {
    const edits: PlacedEdit[] = [];
    for (const { block, file } of this.blocks) edits.push(...this.editsOut(block, yield* file.fixAll(rule)));
    return edits;
  }
}
