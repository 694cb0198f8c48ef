import { readFileSync } from "node:fs";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import { contributes } from "../../package.json";

export interface Token {
  text: string;
  scopes: string[];
}

// The grammars come through the manifest, so that a wrong path or scope name there fails too.
const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  loadGrammar: async (scopeName) => {
    const path = contributes.grammars.find((grammar) => grammar.scopeName === scopeName)?.path;
    return path ? parseRawGrammar(readFileSync(path, "utf8"), path) : null;
  },
});

export async function tokenize(text: string, scopeName = "source.pgn"): Promise<Token[]> {
  const grammar = await registry.loadGrammar(scopeName);
  if (!grammar) throw new Error(`The manifest has no grammar for ${scopeName}.`);
  let state = INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scopes,
    }));
  });
}

/** The pieces of `text` whose innermost scope, the one that gives the colour, starts with `scope`. */
export async function scoped(text: string, scope: string, scopeName?: string): Promise<string[]> {
  return (await tokenize(text, scopeName))
    .filter((token) => token.scopes.at(-1)?.startsWith(scope))
    .map((token) => token.text.trim())
    .filter(Boolean);
}
