import { type InitializeParams, MarkupKind } from "vscode-languageserver";
import type { InitializationOptions } from "../protocol";
import type { HoverStyle } from "./markdown";
import type { Runtime } from "./runtime";

const MOST_FOLDS = 5000;

/** What the editor at the other end can do. */
export class Client {
  options: InitializationOptions = {};
  hoverStyle: HoverStyle = "markdown";
  resolvesEdits = false;
  registersSettings = false;
  takesSnippets = false;
  nestsSymbols = false;
  mostFolds = MOST_FOLDS;

  constructor(private readonly runtime: Runtime) {}

  initialize({ initializationOptions, capabilities: { textDocument, workspace } }: InitializeParams): void {
    this.options = (initializationOptions as InitializationOptions | null | undefined) ?? {};
    const takesMarkdown = textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? true;
    this.hoverStyle = this.options.hoverImages ? "image" : takesMarkdown ? "markdown" : "plain";
    this.resolvesEdits = textDocument?.codeAction?.resolveSupport?.properties.includes("edit") ?? false;
    this.takesSnippets = textDocument?.completion?.completionItem?.snippetSupport ?? false;
    this.nestsSymbols = textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport ?? false;
    this.mostFolds = Math.min(MOST_FOLDS, textDocument?.foldingRange?.rangeLimit ?? MOST_FOLDS);
    this.registersSettings = workspace?.didChangeConfiguration?.dynamicRegistration ?? false;
  }

  linkTo(rule: string): string | undefined {
    const { rulesPage } = this.runtime;
    return this.options.ruleLink?.replace("{rule}", rule) ?? (rulesPage && `${rulesPage}#${rule}`);
  }
}
