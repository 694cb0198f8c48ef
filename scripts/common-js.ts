// esbuild splits only ES modules. This turns each part of the Node build into CommonJS that starts quickly.
import { transform } from "esbuild";

const EXPORT_LIST = /\bexport\s*\{([^}]*)\};\n(?=\/\/# sourceMappingURL)/;
/** esbuild adds these to keep the order of loading. No module here has an effect that another relies on. */
const BARE_IMPORT = /\bimport\s*"\.\/core-\w+\.js";/g;
const IMPORT = /\b(import_\w+)(\s*=\s*)(require\(\s*"(?:\.\/core-|node:)[^"]+"\s*\))/g;
/** Commander asks for it at once, for a feature that the command does not use. */
const CHILD_PROCESS = /\b__require\(\s*"node:child_process"\s*\)/g;

/** esbuild would export through two getters, which take time to set up and which a hot loop would call. */
const withPlainExports = (code: string): string =>
  code.replace(
    EXPORT_LIST,
    (_, list: string) => `module.exports={${list.replace(/([\w$]+)\s+as\s+([\w$]+)/g, "$2:$1")}};\n`,
  );

/** Blanks keep the source map true. */
const withoutBareImports = (code: string): string =>
  code.replace(BARE_IMPORT, (text) => text.replace(/./g, " "));

/** A part, or a module of Node, is loaded when one of its names is first used. It then takes the proxy's place. */
const withImportsOnDemand = (code: string): string =>
  code
    .replace(IMPORT, "$1$2new Proxy({},{get:(_,name)=>($1=$3)[name]})")
    .replace(CHILD_PROCESS, "new Proxy({},{get:(_,name)=>$&[name]})");

/** `part` ends with its source map. */
export async function toCommonJs(part: string, lineLimit?: number): Promise<{ code: string; map: string }> {
  const { code, map } = await transform(withoutBareImports(withPlainExports(part)), {
    format: "cjs",
    platform: "node",
    minifyWhitespace: true,
    lineLimit,
    sourcemap: true,
    // `import()` would start Node's loader of ES modules.
    supported: { "dynamic-import": false },
  });
  return { code: withImportsOnDemand(code), map };
}
