import { printable } from "../../text/wording";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** All text from a file passes through here. It comes out on one line. */
export const escaped = (text: string): string => printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]);

/** Empty without content. */
export const element = (name: string, html: string, className?: string): string =>
  html && `<${name}${className ? ` class="${className}"` : ""}>${html}</${name}>`;

/** Text with its lines as they were written. */
export const preformatted = (text: string, className?: string): string =>
  element(
    "pre",
    text
      .trim()
      .split(/\r\n?|\n/)
      .map(escaped)
      .join("\n"),
    className,
  );

export const linkToGame = (number: number, html: string): string => `<a href="#game-${number}">${html}</a>`;
