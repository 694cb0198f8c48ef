// Makes a plain module of chardetng-wasm. Its package imports a .wasm file, which neither Node nor esbuild can load.
import { writeFileSync } from "node:fs";
import { build, type Metafile, type Plugin } from "esbuild";

const TARGET = "server/src/encoding/detector.generated.ts";

const webAssembly: Plugin = {
  name: "web-assembly",
  setup(bundler) {
    bundler.onResolve({ filter: /\.wasm$/, namespace: "file" }, ({ path, resolveDir }) => ({
      path,
      namespace: "instance",
      pluginData: resolveDir,
    }));
    bundler.onLoad({ filter: /./, namespace: "instance" }, ({ path, pluginData }) => ({
      resolveDir: pluginData,
      contents: `import bytes from "${path}";
        const __wbindgen_throw = () => { throw new Error("The detector of encodings failed."); };
        const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw } };
        module.exports = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;`,
    }));
  },
};

export async function writeDetector(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: 'export { detect } from "chardetng-wasm";', resolveDir: "." },
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".wasm": "binary" },
    plugins: [webAssembly],
    write: false,
    metafile: true,
  });
  writeFileSync(TARGET, `// @ts-nocheck\n${outputFiles[0].text}`);
  return metafile;
}
