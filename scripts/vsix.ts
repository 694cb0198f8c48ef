import { createVSIX } from "@vscode/vsce";
import { ROOT, VSIX } from "./project";

/** Packages what the last build left in dist/. */
export async function writeVsix(): Promise<void> {
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    // Both need a public repository, and the manifest names none.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}
