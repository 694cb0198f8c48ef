import type { Middleware } from "vscode-languageclient";

/** A click on a hint with a location runs Go to Definition there, which finds nothing in the middle of a line. */
export const openHintTargets: Middleware["provideInlayHints"] = async (document, range, token, next) => {
  const hints = await next(document, range, token);
  for (const part of hints?.flatMap(({ label }) => (typeof label === "string" ? [] : label)) ?? []) {
    if (!part.location) continue;
    const { uri, range: move } = part.location;
    const selection = move.with({ start: move.end });
    part.command = { title: "Go there", command: "vscode.open", arguments: [uri, { selection }] };
    part.location = undefined;
  }
  return hints;
};
