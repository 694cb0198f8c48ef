// The package has types, but its exports map hides them.
declare module "windows-1252" {
  export function decode(bytes: string): string;
}
