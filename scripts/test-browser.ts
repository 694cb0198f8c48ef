// Arguments go to mocha: npm run test:browser -- --grep preview
import { BROWSER_EDITOR_NEEDS, findBrowserPrograms } from "./editor/browser-editor";
import { reportNoEditor } from "./editor/no-editor";
import { runMocha } from "./mocha";

if (findBrowserPrograms()) {
  runMocha([
    "--file=test/browser/rig/shared.ts",
    "--timeout=180000",
    // VS Code's own dialogs and notices now and then drop an input. A test that fails twice fails the run.
    "--retries=1",
    "--reporter=spec",
    "test/browser/*.test.ts",
  ]);
} else {
  reportNoEditor("browser tests", BROWSER_EDITOR_NEEDS);
}
