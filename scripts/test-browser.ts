// Arguments go to mocha: npm run test:browser -- --grep preview
import { BROWSER_EDITOR_NEEDS, findBrowserPrograms } from "./editor/browser-editor";
import { reportNoEditor } from "./editor/no-editor";
import { runMocha } from "./mocha";

if (findBrowserPrograms()) {
  runMocha([
    "--file=test/browser/rig/shared.ts",
    // A test is a whole job. Each of its steps gives up much sooner.
    "--timeout=600000",
    "--reporter=spec",
    "test/browser/*.test.ts",
  ]);
} else {
  reportNoEditor("browser tests", BROWSER_EDITOR_NEEDS);
}
