// Chooses the rules that a scanned game must be shown to. The games of a database have few forms and repeat their
// values, so each form and each value is judged once, and most games are never decoded.
import type { GameHead } from "../game/game";
import type { ScannedGame } from "../game/scanned-game";
import { emptySyntax } from "../pgn/parser";
import { plainTag } from "../pgn/plain-tag";
import { GameFlag } from "../scan/layout";
import { rememberingValues, type TagNames } from "../scan/tag-texts";
import type { Finding, Report, Rule } from "./rule";

/** For one list of tags. Past this, what is remembered starts afresh. */
const MOST_FORMS = 32;

export interface HeadCheck extends Pick<Finding, "rule" | "severity"> {
  check(head: GameHead, report: Report): void;
  report: Report;
  reads: Rule["reads"];
}

/** Takes findings of which only the number is wanted, and says whether it did. */
export interface Counter {
  takes(kind: Pick<Finding, "rule" | "severity">, count: number): boolean;
}

/** A bit for each check. */
type Checks = number;
const bitOf = (index: number): number => 1 << index;

/** What a rule that `reads` the form may depend on, besides the names of the tags. */
interface Form {
  marker: string;
  result: string;
  setUp: string;
  variant: string;
  /** The checks that find something, and how many things. */
  found: { index: number; count: number }[];
}

/** What is known of the games that have one list of tags. */
interface TagList {
  forms: Form[];
  /** The tags whose values are read. `bit` stands for the name. */
  read: { index: number; bit: number }[];
}

/** The names under which a value has been judged, and the checks that fault it under any of them. */
const verdictOn = rememberingValues(() => ({
  by: undefined as HeadChecks | undefined,
  names: 0,
  checks: 0,
}));

const valueOf = (game: ScannedGame, index: number): string => (index < 0 ? "" : game.valueAt(index));

export class HeadChecks {
  private readonly known = new WeakMap<TagNames, TagList>();
  /** By the name of a tag, the checks that read its value. What they report only sets their bit in `found`. */
  private readonly readers = new Map<string, Pick<HeadCheck, "check" | "report">[]>();
  private found: Checks = 0;
  private readonly readNames: string[];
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
    checks.forEach(({ check, reads }, index) => {
      const reader = { check, report: () => void (this.found |= bitOf(index)) };
      for (const name of typeof reads === "object" ? reads : [])
        this.readers.set(name, [...(this.readers.get(name) ?? []), reader]);
    });
    this.readNames = [...this.readers.keys()];
    if (Math.max(checks.length, this.readNames.length) > 32)
      throw new Error("A set of checks or names has 32 bits.");
  }

  /** Runs those that may find something, in their order. */
  run(game: ScannedGame, counter?: Counter): void {
    const known = this.known.get(game.tagNames) ?? this.learn(game.tagNames);
    const mayIgnore = game.has(GameFlag.MayIgnoreRules);
    const due =
      this.always |
      (game.fen ? this.ofForm : this.checksForForm(game, known.forms, mayIgnore ? undefined : counter)) |
      this.checksForValues(game, known) |
      (game.hasComments ? this.ofComments : 0) |
      (mayIgnore ? this.ofIgnoreLists : 0);
    for (let index = 0; due !== 0 && index < this.checks.length; index++)
      if ((due & bitOf(index)) !== 0) this.checks[index].check(game, this.checks[index].report);
  }

  private learn(names: TagNames): TagList {
    const read = names.usual.flatMap((name, index) =>
      this.readNames.includes(name) ? { index, bit: bitOf(this.readNames.indexOf(name)) } : [],
    );
    const known = { forms: [], read };
    this.known.set(names, known);
    return known;
  }

  private checksForForm(game: ScannedGame, forms: Form[], counter: Counter | undefined): Checks {
    let due = 0;
    for (const { index, count } of this.formOf(game, forms).found)
      if (!counter?.takes(this.checks[index], count)) due |= bitOf(index);
    return due;
  }

  private formOf(game: ScannedGame, forms: Form[]): Form {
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
        return form;
    if (forms.length === MOST_FORMS) forms.length = 0;
    forms.push({ marker, result, setUp, variant, found: this.findingsByForm(game) });
    return forms[forms.length - 1];
  }

  private checksForValues(game: ScannedGame, { read }: TagList): Checks {
    const scan = game.current();
    let due = 0;
    for (const { index, bit } of read) {
      const verdict = verdictOn(scan, index);
      if (verdict.by !== this) {
        verdict.by = this;
        verdict.names = verdict.checks = 0;
      }
      if ((verdict.names & bit) === 0) verdict.checks |= this.judgeAlone(game, index);
      verdict.names |= bit;
      due |= verdict.checks;
    }
    return due;
  }

  /** The checks that find something in a game that has this tag and no other. */
  private judgeAlone(game: ScannedGame, index: number): Checks {
    const { variant, isVariantGuessed, plyCount } = game;
    const name = game.names[index];
    const value = game.valueAt(index);
    const syntax = emptySyntax(`[${name} "${value}"]`, false);
    syntax.tags = [plainTag(0, name, name, value)];
    const head: GameHead = {
      kind: "game",
      syntax,
      variant,
      isVariantGuessed,
      fen: undefined,
      plyCount,
      scanned: undefined,
    };
    this.found = 0;
    for (const { check, report } of this.readers.get(name) ?? []) check(head, report);
    return this.found;
  }

  private findingsByForm(game: ScannedGame): Form["found"] {
    return this.checks.flatMap(({ check, reads }, index) => {
      let count = 0;
      if (reads === "form") check(game, () => count++);
      return count > 0 ? { index, count } : [];
    });
  }
}
