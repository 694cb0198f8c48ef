import { NotTextError } from "../encoding/head";
import { EngineError } from "../engine/program";
import { printable } from "../text/wording";

export const EXIT_OK = 0;
export const EXIT_FINDINGS = 1;
export const EXIT_FAILURE = 2;

/** Something that the user can put right. Its message is shown without a stack trace. */
export class UserError extends Error {
  constructor(
    message: string,
    /** The lines to show under it. */
    readonly details: string[] = [],
  ) {
    super(message);
  }
}

/** It would repeat for every file, so it ends the run. */
export class ConfigurationError extends UserError {}

const SYSTEM_ERRORS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program is using it",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

export const reasonOf = (error: unknown): string => SYSTEM_ERRORS[codeOf(error)] ?? (error as Error).message;

export function complaintOf(error: unknown, subject?: string): string {
  const isExpected =
    [UserError, EngineError, NotTextError].some((kind) => error instanceof kind) || codeOf(error) !== "";
  const reason = isExpected ? printable(reasonOf(error)) : (error as Error).stack;
  const details = error instanceof UserError ? error.details.map((line) => `${printable(line)}\n`) : [];
  return `pgn-arbiter: ${subject === undefined ? "" : `${printable(subject)}: `}${reason}\n${details.join("")}`;
}
