// Arguments go to mocha: npm run test:browser -- --grep preview
import { spawnSync } from "node:child_process";
import { BROWSER_EDITOR_NEEDS, findBrowserPrograms } from "./editor/browser-editor";
import { reportNoEditor } from "./editor/no-editor";

if (findBrowserPrograms()) {
  const args = [
    require.resolve("mocha/bin/mocha.js"),
    "--file=test/browser/rig/shared.ts",
    "--timeout=180000",
    // VS Code's own dialogs and notices now and then drop an input. A test that fails twice fails the run.
    "--retries=1",
    "--reporter=spec",
    "test/browser/*.test.ts",
    ...process.argv.slice(2),
  ];
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
} else {
  reportNoEditor("browser tests", BROWSER_EDITOR_NEEDS);
}
