import { createVSIX, listFiles, PackageManager } from "@vscode/vsce";
import { ROOT, VSIX } from "./project";

/** Packages what the last build left in dist/. */
export async function writeVsix(packagePath: string = VSIX): Promise<void> {
  await createVSIX({
    cwd: ROOT,
    packagePath,
    dependencies: false,
    // Both need a public repository, and the manifest names none.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}

/** The paths that .vscodeignore lets into the package. */
export function vsixFiles(): Promise<string[]> {
  return listFiles({ cwd: ROOT, packageManager: PackageManager.None });
}
