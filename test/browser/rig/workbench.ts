import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import {
  BROWSER_EDITOR_NEEDS,
  type BrowserEditor,
  findBrowserPrograms,
  startBrowserEditor,
} from "../../../scripts/editor/browser-editor";
import { VSIX } from "../../../scripts/project";
import { eventually, PATIENCE_MS } from "../../editor/eventually";
import { Editor } from "./editor";

const SETTINGS = {
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.cursorBlinking": "solid",
  "breadcrumbs.enabled": false,
  "workbench.reduceMotion": "on",
  "workbench.colorTheme": "Dark Modern",
};

const ATTEMPT = { timeout: 5000 };

/** VS Code with the packaged extension installed, driven as a person would. */
export class Workbench {
  private readonly settingsFile: string;
  private readonly firstSettings: object;

  private constructor(private readonly host: BrowserEditor) {
    this.settingsFile = join(host.server.workspace, "..", "User", "settings.json");
    this.firstSettings = JSON.parse(readFileSync(this.settingsFile, "utf8")) as object;
  }

  static async start(settings: Record<string, unknown> = {}): Promise<Workbench> {
    const programs = findBrowserPrograms();
    if (!programs) throw new Error(BROWSER_EDITOR_NEEDS);
    const host = await startBrowserEditor(programs, { vsix: VSIX, settings: { ...SETTINGS, ...settings } });
    const workbench = new Workbench(host);
    try {
      host.page.setDefaultTimeout(PATIENCE_MS);
      await host.page.goto(host.server.address(host.server.workspace));
      await host.page.locator(".explorer-folders-view").waitFor();
      await workbench.run("View: Toggle Primary Side Bar Visibility");
    } catch (error) {
      await host.stop();
      throw error;
    }
    return workbench;
  }

  get page(): Page {
    return this.host.page;
  }

  /** Writes a file in a folder of its own, so that names may repeat, and opens it. */
  async open(
    name: string,
    content: string | Uint8Array,
    beside: Record<string, string> = {},
  ): Promise<Editor> {
    const folder = mkdtempSync(join(this.host.server.workspace, "files-"));
    const path = join(folder, name);
    for (const [other, text] of Object.entries(beside)) writeFileSync(join(folder, other), text);
    writeFileSync(path, content);
    return this.openPath(path);
  }

  async openPath(path: string): Promise<Editor> {
    await this.pick(path, basename(path));
    const editor = new Editor(this.page, path);
    await editor.root.locator(".view-line").first().waitFor();
    return editor;
  }

  /** Runs a command by its whole title in the palette. */
  async run(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  /** Likewise, without the Escape that would leave only one of several selections. */
  async runOnSelections(title: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    await this.row(title).click();
  }

  /** The page inside the one visible webview. */
  webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready:visible").frameLocator("#active-frame");
  }

  /** Takes a theme's name in the picker, such as "Light Modern" or "Dark High Contrast". */
  async chooseTheme(name: string): Promise<void> {
    await this.run("Preferences: Color Theme");
    await this.page.getByPlaceholder(/Select Color Theme/).fill(name);
    await this.row(name).click();
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
  }

  notice(text: string | RegExp): Locator {
    return this.page.locator(".notification-toast", { hasText: text }).first();
  }

  /** Looks in the notification centre, since toasts are held back when several come at once, and then empties it. */
  async expectNotice(text: string | RegExp): Promise<void> {
    await this.run("Notifications: Show Notifications");
    await this.page.locator(".notifications-center").getByText(text).first().waitFor();
    await this.run("Notifications: Clear All Notifications");
  }

  /** Replaces the user's settings with those of the start, and these. A reload is sure to apply them. */
  configure(settings: Record<string, unknown>): void {
    writeFileSync(this.settingsFile, JSON.stringify({ ...this.firstSettings, ...settings }));
  }

  /** `meanwhile` runs when the old window is gone. */
  async reload(meanwhile?: () => void): Promise<void> {
    if (meanwhile) this.page.once("framenavigated", meanwhile);
    await Promise.all([this.page.waitForEvent("load"), this.run("Developer: Reload Window")]);
  }

  /** Unsaved changes outlive the window only once the editor has backed them up. */
  async waitForBackup(text: string): Promise<void> {
    const folder = join(this.settingsFile, "..", "Backups");
    await eventually(() => {
      const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) =>
        one.isFile(),
      );
      assert.ok(files.some(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(text)));
    });
  }

  /** Waits without doing anything that would start the extension. */
  async waitForExtension(): Promise<void> {
    await this.run("Developer: Show Running Extensions");
    await this.page
      .locator(".runtime-extensions-editor .extension", { hasText: "PGN Arbiter" })
      .getByText(/Activation: \d/)
      .waitFor();
    await this.closeAll();
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path });
  }

  /** A file dialog resets its box when it has listed a folder, which can come in the middle of typing. */
  async typePath(path: string): Promise<void> {
    const box = this.page.locator(".quick-input-box input");
    await this.page.locator(".quick-input-list .monaco-list-row").first().waitFor();
    await eventually(async () => {
      await box.fill(path);
      await this.page.waitForTimeout(500);
      assert.equal(await box.inputValue(), path);
    });
  }

  /** Saves first, so that no dialog asks. */
  async closeAll(): Promise<void> {
    await this.page.mouse.move(0, 0);
    const dirty = this.page.locator(".tab.dirty").first();
    if (await dirty.isVisible()) {
      await this.run("File: Save All Files");
      await dirty.waitFor({ state: "detached" });
    }
    await this.run("View: Close All Editor Groups");
    await this.page.locator(".tab").first().waitFor({ state: "detached" });
  }

  stop(): Promise<void> {
    return this.host.stop();
  }

  private row(label: string): Locator {
    return this.page.locator(".quick-input-list .label-name").getByText(label, { exact: true }).first();
  }

  /** Starts over if need be: a list does not gain late entries, and closes when a view takes the focus. */
  async pick(query: string, label: string): Promise<void> {
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(query, ATTEMPT);
      await this.row(label).click(ATTEMPT);
    });
  }
}
