import { type Hover, type HoverParams, MarkupKind } from "vscode-languageserver";
import { hoverAt } from "../ide/hover";
import type { OpenFile } from "../ide/open-file";
import { touches } from "../text/span";
import type { Client } from "./client";
import { hoverText } from "./markdown";

export function hover({ hoverStyle }: Client, file: OpenFile, { position }: HoverParams): Hover | null {
  const { entry, offset } = file.document.locate(position);
  const found = hoverAt(file.analysisOf(entry), offset);
  if (!found) return null;
  const isUnderDiagnostic = file
    .lint(entry)
    .some(({ at, severity }) => severity !== "hint" && touches(at, offset));
  const kind = hoverStyle === "plain" ? MarkupKind.PlainText : MarkupKind.Markdown;
  return {
    contents: { kind, value: hoverText(found, hoverStyle, isUnderDiagnostic) },
    range: entry.lines().rangeOf(found.at),
  };
}
