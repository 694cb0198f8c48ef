// Chooses the rules that a scanned game must be shown to. The games of a database have few forms and repeat their
// values, so each form and each value is judged once, and most games are never decoded.
import type { GameHead } from "../game/game";
import type { ScannedGame } from "../game/scanned-game";
import { readTags } from "../pgn/header";
import { emptySyntax } from "../pgn/parser";
import { writeTag } from "../pgn/tags/tag-pair";
import { Note } from "../scan/layout";
import type { TagNames } from "../scan/tag-texts";
import type { Report, Rule } from "./rule";

/** Past these, what is remembered starts afresh. */
const MOST_FORMS = 32;
const MOST_VALUES = 100_000;

export interface HeadCheck {
  check(head: GameHead, report: Report): void;
  report: Report;
  reads: Rule["reads"];
}

/** A bit for each check. */
type Checks = number;

/** What a rule that `reads` the form may depend on, besides the names of the tags. */
interface Form {
  marker: string;
  result: string;
  setUp: string;
  variant: string;
  faulting: Checks;
}

/** A tag whose value some checks read, and those of them that fault each value so far. */
interface ReadTag {
  name: string;
  readers: Checks;
  faulting: Map<string, Checks>;
}

/** What is known of the games that have one list of tags. */
interface Known {
  forms: Form[];
  read: { index: number; tag: ReadTag }[];
}

const valueOf = (game: ScannedGame, index: number): string => (index < 0 ? "" : game.valueAt(index));

export class HeadChecks {
  private readonly known = new WeakMap<TagNames, Known>();
  private readonly readTags = new Map<string, ReadTag>();
  private readonly always: Checks;
  private readonly ofForm: Checks;
  private readonly ofComments: Checks;
  private readonly ofIgnoreLists: Checks;

  constructor(private readonly checks: readonly HeadCheck[]) {
    const reading = (what: Rule["reads"]): Checks =>
      checks.reduce((bits, { reads }, index) => (reads === what ? bits | bitOf(index) : bits), 0);
    this.always = reading(undefined);
    this.ofForm = reading("form");
    this.ofComments = reading("comments");
    this.ofIgnoreLists = reading("ignore-lists");
    checks.forEach(({ reads }, index) => {
      for (const name of typeof reads === "object" ? reads : []) {
        const tag = this.readTags.get(name) ?? { name, readers: 0, faulting: new Map() };
        tag.readers |= bitOf(index);
        this.readTags.set(name, tag);
      }
    });
  }

  /** Runs those that may find something, in their order. */
  run(game: ScannedGame): void {
    const due = this.dueFor(game);
    for (let index = 0; due !== 0 && index < this.checks.length; index++)
      if ((due & bitOf(index)) !== 0) this.checks[index].check(game, this.checks[index].report);
  }

  private dueFor(game: ScannedGame): Checks {
    const { forms, read } = this.knownOf(game.tagNames);
    let due = this.always | (game.fen ? this.ofForm : this.faultingForm(game, forms));
    if (game.hasComments) due |= this.ofComments;
    if (game.has(Note.MayIgnoreRules)) due |= this.ofIgnoreLists;
    for (const { index, tag } of read) {
      const value = game.valueAt(index);
      due |= tag.faulting.get(value) ?? this.judgeValue(game, tag, value);
    }
    return due;
  }

  private knownOf(names: TagNames): Known {
    let known = this.known.get(names);
    if (known) return known;
    const read = names.usual.flatMap((name, index) => {
      const tag = this.readTags.get(name);
      return tag ? { index, tag } : [];
    });
    this.known.set(names, (known = { forms: [], read }));
    return known;
  }

  private faultingForm(game: ScannedGame, forms: Form[]): Checks {
    const { marker, tagNames } = game;
    const result = valueOf(game, tagNames.result);
    const setUp = valueOf(game, tagNames.setUp);
    const variant = valueOf(game, tagNames.variant);
    for (const form of forms)
      if (
        form.marker === marker &&
        form.result === result &&
        form.setUp === setUp &&
        form.variant === variant
      )
        return form.faulting;
    if (forms.length === MOST_FORMS) forms.length = 0;
    const faulting = this.faulting(this.ofForm, game);
    forms.push({ marker, result, setUp, variant, faulting });
    return faulting;
  }

  /** Tries the value in a game that has no other tag. */
  private judgeValue(game: ScannedGame, tag: ReadTag, value: string): Checks {
    const { variant, isVariantGuessed, plyCount } = game;
    const syntax = emptySyntax(writeTag(tag.name, value), false);
    syntax.tags = readTags(syntax.text);
    const head: GameHead = {
      kind: "game",
      syntax,
      variant,
      isVariantGuessed,
      fen: undefined,
      plyCount,
      scanned: undefined,
    };
    const faulting = this.faulting(tag.readers, head);
    if (tag.faulting.size === MOST_VALUES) tag.faulting.clear();
    tag.faulting.set(value, faulting);
    return faulting;
  }

  private faulting(among: Checks, head: GameHead): Checks {
    let faulting = 0;
    for (let index = 0; index < this.checks.length; index++)
      if ((among & bitOf(index)) !== 0) this.checks[index].check(head, () => (faulting |= bitOf(index)));
    return faulting;
  }
}

/** Past 32 checks, two share a bit, and are both run when either is due. */
const bitOf = (index: number): Checks => 1 << index;
