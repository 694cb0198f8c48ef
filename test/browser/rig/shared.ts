// Root hooks: all test files share one workbench, because starting it costs more than most tests.
import { join } from "node:path";
import { ROOT } from "../../../scripts/project";
import { Workbench } from "./workbench";

export let workbench: Workbench;

before(async () => {
  workbench = await Workbench.start();
});

afterEach(async function () {
  if (this.currentTest?.state === "failed") {
    const name = this.currentTest.fullTitle().replace(/\W+/g, "-");
    await workbench.screenshot(join(ROOT, "out", "failures", `${name}.png`));
  }
  await workbench.tidy();
});

after(() => workbench?.stop());
