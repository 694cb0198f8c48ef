import { builtinModules } from "node:module";
import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

// Each folder of server/src, and the folders that it may import. docs/architecture.md has the same map.
const base = ["text", "chess", "pgn"];
const model = [...base, "game", "document"];
const tools = [
  ...model,
  "edit",
  "openings",
  "tournament",
  "lint",
  "repair",
  "format",
  "diagram",
  "scene",
  "config",
  "engine",
  "markdown",
  "runs",
  "export",
];
const LAYERS = {
  text: [],
  chess: ["text"],
  pgn: ["text"],
  encoding: ["text", "pgn"],
  game: base,
  document: [...base, "game"],
  edit: model,
  openings: [...model, "edit"],
  tournament: [...base, "game"],
  lint: [...model, "edit", "openings", "tournament"],
  repair: [...model, "edit", "lint", "format"],
  format: model,
  diagram: ["text", "chess"],
  scene: [...model, "openings", "lint", "diagram"],
  config: [...model, "lint", "format"],
  engine: [...model, "edit", "lint", "repair", "format"],
  markdown: [...model, "lint", "config"],
  runs: [...model, "edit", "tournament", "lint", "repair", "format", "markdown"],
  export: [...model, "openings", "tournament", "lint", "format", "diagram", "runs"],
  ide: tools,
  lsp: ["ide"],
  cli: [...tools, "encoding"],
};

const NODE = `^(node:.*|${builtinModules.join("|")}|vscode-languageserver/node)$`;
const FENCES = {
  skim: { regex: "(^|/)skim/", message: "Only the linter and the list of positions may skim." },
  plainTag: { regex: "/plain-tag$", message: "Only the lexer takes this shortcut." },
};

const refusing = (patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

function withoutNode(patterns) {
  const message = "The server also runs in a Web Worker.";
  return {
    ...refusing([...patterns, { regex: NODE, message }]),
    "no-restricted-globals": [
      "error",
      ...["process", "Buffer", "require"].map((name) => ({ name, message })),
    ],
    "no-restricted-syntax": ["error", { selector: "ImportExpression", message }],
  };
}

function restrictions(layer, files = [`server/src/${layer}/**`], lifted = undefined, extra = []) {
  const allowed = [layer, ...LAYERS[layer], ...extra];
  const barred = Object.keys(LAYERS).filter((other) => !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join("|")})(/|$)`, message: "Imports run one way." },
    { regex: "/client/", message: "The server knows no client." },
    ...Object.values(FENCES).filter((fence) => fence !== lifted),
  ];
  if (layer === "lsp") patterns.push({ regex: "/ide/", message: "lsp/ asks only the facade, ide/index.ts." });
  else {
    patterns.push(
      { regex: "^vscode(-languageserver.*|-jsonrpc.*)?$", message: "Only lsp/ speaks the protocol." },
      { regex: "/protocol(/|$)", allowTypeImports: true, message: "Only lsp/ speaks the protocol." },
    );
  }
  // The web build has a stand-in for node:buffer.
  if (layer === "encoding") return { files, rules: refusing([...patterns, { regex: "^node:(?!buffer$)" }]) };
  return { files, rules: layer === "cli" ? refusing(patterns) : withoutNode(patterns) };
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
  ...Object.keys(LAYERS).map((layer) => restrictions(layer)),
  {
    files: ["server/src/*.ts", "server/src/protocol/*.ts"],
    rules: withoutNode(Object.values(FENCES)),
    ignores: ["server/src/{cli,node}-main.ts"],
  },
  { files: ["server/src/{cli,node}-main.ts"], rules: refusing(Object.values(FENCES)) },
  restrictions("lint", ["server/src/lint/linter.ts"], FENCES.skim),
  restrictions("game", ["server/src/game/positions.ts"], FENCES.skim),
  // This lists every refactoring, and only ide/ imports it.
  restrictions("edit", ["server/src/edit/refactorings.ts"], undefined, ["openings"]),
  restrictions("pgn", ["server/src/pgn/lexer.ts"], FENCES.plainTag),
  {
    files: ["server/src/cli/**"],
    // These find and start engines.
    ignores: ["server/src/cli/io/{engines,engine-process}.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["stdin", "stdout", "stderr", "env", "argv", "exit", "exitCode"].map((property) => ({
          object: "process",
          property,
          message: "Use the Io that the command is given.",
        })),
      ],
    },
  },
  {
    files: ["client/src/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "server/src/(?!protocol$|encoding/|markdown-main$)",
              message: "The client knows only protocol.ts, encoding/ and the Markdown preview's entry.",
            },
          ],
        },
      ],
    },
  },
];
