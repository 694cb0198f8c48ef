import { chromium, type Page } from "playwright-core";
import { CodeServer, type CodeServerOptions } from "./code-server";
import { type Command, findOrInstallCodeServer } from "./find-code-server";
import { findProgram } from "./programs";

export const BROWSER_EDITOR_NEEDS =
  "Put Chromium or Chrome on PATH (or its path in CHROMIUM), and code-server or micromamba.";

export interface BrowserPrograms {
  browser: string;
  codeServer: Command;
}

/** A running code-server, and a blank page that can reach nothing else. */
export interface BrowserEditor {
  server: CodeServer;
  page: Page;
  stop(): Promise<void>;
}

export function findBrowser(): string | undefined {
  return process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
}

export function findBrowserPrograms(): BrowserPrograms | undefined {
  const browser = findBrowser();
  if (!browser) return undefined;
  const codeServer = findOrInstallCodeServer();
  return codeServer && { browser, codeServer };
}

export async function startBrowserEditor(
  programs: BrowserPrograms,
  options?: CodeServerOptions,
): Promise<BrowserEditor> {
  const browser = await chromium.launch({
    executablePath: programs.browser,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 760 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const server = await CodeServer.start(programs.codeServer, options);
    return { server, page, stop: () => browser.close().finally(() => server.stop()) };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
