import { writeFileSync } from "node:fs";
import { generatedFiles } from "./generated-files";
import { runScript } from "./project";

runScript(async () => {
  for (const [path, text] of Object.entries(await generatedFiles())) writeFileSync(path, text);
});
