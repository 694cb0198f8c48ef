import { type Analysis, analyze, type FileType } from "../analysis/file-type";
import type { Game } from "../analysis/game";
import type { Reading } from "../analysis/language-choice";
import type { Failure } from "../analysis/replay";
import { skimGame } from "../analysis/skim";
import type { Fen } from "../chess/fen";
import { PAWN } from "../chess/piece";
import { checklistOf } from "./checklist";
import { RULES } from "./registry";
import type { Finding, Problem, Report, Rule, Severity } from "./rule";
import { levelOf, type Settings } from "./settings";
import { silencedRules } from "./silencing";

function spoils(problem: Problem, { written }: Failure): boolean {
  if (problem.spoils === "castling") return written !== undefined && written.castling !== "";
  if (problem.spoils === "pawn-captures") return written?.role === PAWN && written.captures;
  return problem.spoils === "all";
}

/** Runs the rules that the settings turn on. */
export class Linter {
  private readonly active: { rule: Rule; report: Report }[] = [];
  private findings: Finding[] = [];
  private silenced: ReadonlySet<string> = new Set();

  constructor(readonly settings: Settings) {
    for (const rule of RULES) {
      const level = levelOf(rule, settings);
      if (level !== "off") this.active.push({ rule, report: (problem) => this.add(rule, level, problem) });
    }
  }

  /** Skims a game where it can, since only the findings are wanted. */
  lintText(type: FileType, text: string): { analysis: Analysis; findings: Finding[] } {
    const skimmed = type === "pgn" ? skimGame(text, this.settings) : undefined;
    const analysis = skimmed ?? analyze(type, text, this.settings);
    return { analysis, findings: this.lint(analysis) };
  }

  /** In the order of the text. */
  lint(analysis: Analysis): Finding[] {
    this.findings = [];
    this.silenced = silencedRules(analysis);
    for (const { rule, report } of this.active) {
      if (analysis.kind === "record") rule.checkRecord?.(analysis, report);
      else if (!analysis.syntax.excess || rule.name === "limit-exceeded") rule.checkGame?.(analysis, report);
    }
    if (analysis.fen) this.lintFen(analysis.fen);
    const spoilers = this.findings.filter((finding) => finding.spoils);
    if (analysis.kind === "record") for (const { replay } of analysis.lines) this.lintMoves(replay, spoilers);
    else if (analysis.replay) this.lintMoves(analysis.replay, spoilers, analysis);
    return this.findings.sort((a, b) => a.at.start - b.at.start);
  }

  private add(rule: Rule, severity: Severity, { at, message, related, fixes, spoils }: Problem): void {
    if (!this.silenced.has(rule.name))
      this.findings.push({ rule: rule.name, severity, at, message, related, fixes, spoils });
  }

  private lintFen(fen: Fen): void {
    for (const { rule, problem } of checklistOf(fen).rows) {
      if (problem) this.active.find((entry) => entry.rule === rule)?.report(problem);
    }
  }

  private lintMoves(replay: Reading, spoilers: Finding[], game?: Game): void {
    const failures = replay.failures.filter(
      (failure) => !failure.isExcused && !spoilers.some((finding) => spoils(finding, failure)),
    );
    const moves = { game, replay, failures, isSpoiled: spoilers.some((finding) => finding.spoils === "all") };
    for (const { rule, report } of this.active) rule.checkMoves?.(moves, report);
  }
}
