// What esbuild makes of these files.
declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}
