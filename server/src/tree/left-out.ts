// The words for what a game loses when it is written anew, which the user must be told.
import { countOf, excerpt, listOf } from "../text/wording";

export const escapesLeftOut = (count: number): string =>
  `Left out ${countOf(count, "line that starts", "lines that start")} with %.`;

/** "Site and Round tags" */
export const tagsNamed = (names: string[]): string =>
  `${excerpt(listOf(names), 1000)} ${names.length > 1 ? "tags" : "tag"}`;
