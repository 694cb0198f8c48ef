import { PAWN } from "../chess/piece";
import { type Analysis, analyze, type FileType } from "../document/file-type";
import type { Game } from "../game/game";
import type { ChosenReplay } from "../game/language-choice";
import type { PositionRecord } from "../game/record";
import type { Failure } from "../game/replay";
import { skimGame } from "../game/skim/skim";
import { checklistOf } from "./checklist";
import { MOVETEXT_RULES, RULES } from "./registry";
import type { Finding, Moves, Problem, Report, Rule } from "./rule";
import { impreciseMove } from "./rules/moves/imprecise-move";
import { limitExceeded } from "./rules/syntax/limit-exceeded";
import { holdBackDoubtfulFixes } from "./safety";
import { levelOf, type Settings } from "./settings";
import { silencedRules } from "./silencing";

function spoils(problem: Problem, { written }: Failure): boolean {
  if (problem.spoils === "castling") return written !== undefined && written.castling !== "";
  if (problem.spoils === "pawn-captures") return written?.role === PAWN && written.captures;
  return problem.spoils === "all";
}

function unsilenced(analysis: Analysis, findings: Finding[]): Finding[] {
  if (findings.length === 0) return findings;
  const silenced = silencedRules(analysis);
  return findings.filter(({ rule }) => !silenced.has(rule));
}

interface Check<Subject> {
  check(subject: Subject, report: Report): void;
  report: Report;
}

function runAll<Subject>(checks: Check<Subject>[], subject: Subject): void {
  for (const { check, report } of checks) check(subject, report);
}

/** Runs the rules that the settings turn on. */
export class Linter {
  private readonly reports = new Map<Rule, Report>();
  private readonly gameChecks: Check<Game>[] = [];
  private readonly skimmedChecks: Check<Game>[] = [];
  private readonly recordChecks: Check<PositionRecord>[] = [];
  private readonly moveChecks: Check<Moves>[] = [];
  private findings: Finding[] = [];

  constructor(readonly settings: Settings) {
    for (const rule of RULES) {
      const severity = levelOf(rule, settings);
      if (severity === "off") continue;
      const report: Report = ({ at, message, related, fixes, spoils }) =>
        this.findings.push({ rule: rule.name, severity, at, message, related, fixes, spoils });
      const { checkGame, checkRecord, checkMoves } = rule;
      this.reports.set(rule, report);
      if (checkGame) this.gameChecks.push({ check: checkGame, report });
      if (checkGame && !rule.isRuledOutBySkim) this.skimmedChecks.push({ check: checkGame, report });
      if (checkRecord) this.recordChecks.push({ check: checkRecord, report });
      if (checkMoves) this.moveChecks.push({ check: checkMoves, report });
    }
  }

  /** Skims a game where it can, since only the findings are wanted. */
  lintText(type: FileType, text: string): { analysis: Analysis; findings: Finding[] } {
    const analysis =
      type === "pgn" && !MOVETEXT_RULES.some((rule) => this.reports.has(rule))
        ? skimGame(text, this.settings, this.reports.has(impreciseMove))
        : analyze(type, text, this.settings);
    return { analysis, findings: this.lint(analysis) };
  }

  /** In the order of the text. */
  lint(analysis: Analysis): Finding[] {
    this.findings = [];
    if (analysis.kind === "record") runAll(this.recordChecks, analysis);
    else if (analysis.syntax.overLimit)
      limitExceeded.checkGame?.(analysis, (problem) => this.reports.get(limitExceeded)?.(problem));
    else runAll(analysis.syntax.gap ? this.skimmedChecks : this.gameChecks, analysis);
    for (const { rule, problem } of analysis.fen ? checklistOf(analysis.fen).rows : []) {
      if (problem) this.reports.get(rule)?.(problem);
    }
    if (analysis.kind === "record") for (const { replay } of analysis.lines) this.lintMoves(replay, analysis);
    else if (analysis.replay) this.lintMoves(analysis.replay, analysis);
    const findings = unsilenced(analysis, this.findings);
    if (analysis.kind === "game") holdBackDoubtfulFixes(analysis, findings);
    return findings.length > 1 ? findings.sort((a, b) => a.at.start - b.at.start) : findings;
  }

  private lintMoves(replay: ChosenReplay, analysis: Analysis): void {
    const game = analysis.kind === "game" ? analysis : undefined;
    const spoilers = unsilenced(
      analysis,
      this.findings.filter((finding) => finding.spoils),
    );
    const failures = replay.failures.filter(
      (failure) => !failure.isExcused && !spoilers.some((finding) => spoils(finding, failure)),
    );
    const moves = { game, replay, failures, isSpoiled: spoilers.some((finding) => finding.spoils === "all") };
    runAll(this.moveChecks, moves);
  }
}
