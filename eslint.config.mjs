import { builtinModules } from "node:module";
import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

// Each folder of server/src, and the folders that it may import.
const base = ["text", "chess", "pgn"];
const tools = [...base, "analysis", "lint", "format", "diagram"];
const layers = {
  text: [],
  chess: ["text"],
  pgn: ["text"],
  analysis: base,
  lint: [...base, "analysis"],
  format: [...base, "analysis"],
  diagram: [...base, "analysis"],
  features: tools,
  lsp: [...tools, "features"],
  cli: [...tools, "features"],
};

function restrictions(layer, allowed) {
  const barred = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${barred.join("|")})/`, message: "Imports run one way." }];
  if (layer !== "lsp") {
    patterns.push({ regex: "^vscode(-languageserver(/.*)?)?$", message: "Only lsp/ knows the protocol." });
  }
  if (layer !== "cli") {
    const regex = `^(node:.*|${builtinModules.join("|")}|vscode-languageserver/node)$`;
    patterns.push({ regex, message: "The server also runs in a Web Worker." });
  }
  return { files: [`server/src/${layer}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  { ignores: ["dist", "out", ".vscode-test", "**/*.generated.ts"] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["client/src/**/*.ts", "server/src/**/*.ts", "scripts/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  ...Object.entries(layers).map(([layer, allowed]) => restrictions(layer, allowed)),
  {
    files: ["client/src/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "server/src/(?!protocol$)", message: "The client knows only protocol.ts." }] },
      ],
    },
  },
];
