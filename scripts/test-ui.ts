// Arguments go to mocha: npm run test:ui -- --grep explorer
import { findBrowser } from "./editor/browser-editor";
import { reportNoEditor } from "./editor/no-editor";
import { runMocha } from "./mocha";

if (findBrowser()) runMocha(["--timeout=120000", "test/ui/*.test.ts"]);
else reportNoEditor("tests of the panels' pages", "Put Chromium or Chrome on PATH, or its path in CHROMIUM.");
