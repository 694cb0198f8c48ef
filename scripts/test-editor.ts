// With --web, the suite runs against the web build.
import { downloadAndUnzipVSCode, runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { engines } from "../package.json";
import {
  BROWSER_EDITOR_NEEDS,
  type BrowserPrograms,
  findBrowserPrograms,
  startBrowserEditor,
} from "./editor/browser-editor";
import { reportNoEditor } from "./editor/no-editor";
import { hasDesktop } from "./editor/programs";
import { stageWebExtension } from "./editor/web-extension";
import { ROOT, runScript } from "./project";

const BUILD = process.argv.includes("--web") ? "web" : "node";
const OUT = join(ROOT, "out", `editor-${BUILD}`);
const EXTENSION = BUILD === "web" ? join(ROOT, "out", "web-extension") : ROOT;
const SUITE = { extensionDevelopmentPath: EXTENSION, extensionTestsPath: join(OUT, "index.js") };

/** The declared minimum. test-electron cannot start the latest on macOS. */
const OLDEST_EDITOR = engines.vscode.replace("^", "");

/** A suite that cannot load never reports back. */
const GIVE_UP_AFTER_MS = 15 * 60_000;

async function downloadDesktopEditor(): Promise<string | undefined> {
  try {
    return await downloadAndUnzipVSCode(OLDEST_EDITOR);
  } catch (error) {
    console.warn(`VS Code could not be downloaded, so code-server is next: ${String(error)}`);
    return undefined;
  }
}

function printLog(_level: string, args: unknown[]): void {
  // The workbench repeats this dozens of times, in the middle of mocha's report.
  if (!String(args[0]).startsWith("Ignoring fetching additional builtin extensions")) console.log(...args);
}

async function runInCodeServer(programs: BrowserPrograms): Promise<number> {
  const { server, page, stop } = await startBrowserEditor(programs);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<number>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("The editor suite never finished.")), GIVE_UP_AFTER_MS);
      Promise.all([
        page.exposeFunction("codeAutomationExit", resolve),
        page.exposeFunction("codeAutomationLog", printLog),
      ])
        .then(() => page.goto(server.address(server.workspace, SUITE), { waitUntil: "commit" }))
        .catch(reject);
    });
  } finally {
    clearTimeout(timer);
    await stop();
  }
}

runScript(async () => {
  // The suite runs every test file that it finds, even one whose source is gone.
  rmSync(OUT, { recursive: true, force: true });
  await build({
    entryPoints: ["test/editor/index.ts", "test/editor/*.test.ts", `test/editor/${BUILD}/*.test.ts`],
    entryNames: "[name]",
    outdir: OUT,
    bundle: true,
    platform: "node",
    packages: "external",
  });

  if (BUILD === "web") await stageWebExtension(EXTENSION);

  const vscodeExecutablePath = BUILD === "node" && hasDesktop() ? await downloadDesktopEditor() : undefined;
  if (vscodeExecutablePath) {
    process.exitCode = await runTests({
      ...SUITE,
      vscodeExecutablePath,
      extensionTestsEnv: { XDG_CACHE_HOME: join(OUT, "cache") },
      launchArgs: ["--disable-extensions"],
    });
    return;
  }
  const programs = findBrowserPrograms();
  if (programs) process.exitCode = await runInCodeServer(programs);
  else reportNoEditor(`editor tests of the ${BUILD} build`, BROWSER_EDITOR_NEEDS);
});
