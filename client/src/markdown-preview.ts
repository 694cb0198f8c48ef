// Draws fenced chess blocks in VS Code's Markdown preview.
import type MarkdownIt from "markdown-it";
import { commands, type Uri } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type BlockRenderer, READING_REQUEST, type ReadingSettings } from "../../server/src/protocol";

const CHESS_INFO = /^\s*(pgn|fen|epd)(?!\S)/i;
/** In characters of HTML. The preview asks for every block at every key. */
const CACHE_SIZE = 20_000_000;

export class MarkdownPreview {
  private readonly settings = new Map<string, ReadingSettings>();
  private readonly asking = new Set<string>();
  private readonly cache = new Map<string, string | undefined>();
  private cachedLength = 0;

  constructor(
    private readonly client: BaseLanguageClient,
    /** Called at the first chess block, so that other notes never load the chess. */
    private readonly loadRenderer: () => BlockRenderer,
  ) {}

  extend(markdown: MarkdownIt): MarkdownIt {
    const { rules } = markdown.renderer;
    const usual = rules.fence;
    rules.fence = (tokens, index, options, env: { currentDocument?: Uri } | undefined, renderer) => {
      const token = tokens[index];
      const language = CHESS_INFO.exec(token.info)?.[1];
      const html = language && this.render(language, token.content, this.settingsOf(env?.currentDocument));
      if (!html) return usual?.(tokens, index, options, env, renderer) ?? "";
      // These keep the preview scrolling with the text.
      const line = token.map ? ` code-line" data-line="${token.map[0]}` : "";
      return `<div class="pgn-arbiter${line}">${html}</div>\n`;
    };
    return markdown;
  }

  private render(language: string, text: string, settings: ReadingSettings): string | undefined {
    const key = JSON.stringify([language, settings, text]);
    if (this.cache.has(key)) return this.cache.get(key);
    if (this.cachedLength > CACHE_SIZE) {
      this.cache.clear();
      this.cachedLength = 0;
    }
    const html = this.loadRenderer()(language, text, settings);
    this.cache.set(key, html);
    this.cachedLength += key.length + (html?.length ?? 0);
    return html;
  }

  /** The preview cannot wait, so it gets the last answer, and is drawn again if the next one differs. */
  private settingsOf(document: Uri | undefined): ReadingSettings {
    if (!document) return {};
    const uri = this.client.code2ProtocolConverter.asUri(document);
    const known = this.settings.get(uri) ?? {};
    if (this.asking.has(uri)) return known;
    this.asking.add(uri);
    void this.client
      .sendRequest(READING_REQUEST, { uri })
      .catch(() => known)
      .then((current) => {
        this.asking.delete(uri);
        if (JSON.stringify(current) === JSON.stringify(known)) return;
        this.settings.set(uri, current);
        return commands.executeCommand("markdown.preview.refresh");
      });
    return known;
  }
}
