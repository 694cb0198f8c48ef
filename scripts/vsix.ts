import { createVSIX, listFiles, PackageManager } from "@vscode/vsce";
import { ROOT, VSIX } from "./project";

/** Packages what the last build left in dist/. */
export async function writeVsix(packagePath: string = VSIX): Promise<void> {
  const baseContentUrl = process.env.PGN_DOCS_URL;
  await createVSIX({
    cwd: ROOT,
    packagePath,
    dependencies: false,
    // The manifest names no repository, so the README's links need these to work on a store's page.
    allowMissingRepository: true,
    rewriteRelativeLinks: baseContentUrl !== undefined,
    baseContentUrl,
    baseImagesUrl: process.env.PGN_IMAGES_URL ?? baseContentUrl,
  });
}

/** The paths that .vscodeignore lets into the package. */
export function vsixFiles(): Promise<string[]> {
  return listFiles({ cwd: ROOT, packageManager: PackageManager.None });
}
