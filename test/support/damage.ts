const pick = (random, items) => items[random(items.length)];

function atMatch(text, random, pattern, change) {
  const match = pick(random, [...text.matchAll(pattern)]);
  return match
    ? text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length)
    : text;
}

const CITATIONS = ["1-0", "0-1 Smith-Jones,\nLeeds 1958", "1/2-1/2 in 49\nmoves", "and 1-0.\n", "1-0\n"];
const SIGNS = [..."{}()[]\"';"];

/** One slip of each kind that typists make. */
export const SLIPS = {
  "a brace lost": (text, random) => atMatch(text, random, /[{}]/g, () => ""),
  "a parenthesis lost": (text, random) => atMatch(text, random, /[()]/g, () => ""),
  "a bracket or quote lost": (text, random) => atMatch(text, random, /[[\]"]/g, () => ""),
  "a brace or parenthesis mistyped": (text, random) =>
    atMatch(text, random, /[{}()]/g, () => pick(random, SIGNS)),
  "a bracket or quote mistyped": (text, random) =>
    atMatch(text, random, /[[\]"]/g, () => pick(random, SIGNS)),
  "a result cited in a variation": (text, random) =>
    atMatch(text, random, /\)/g, () => ` ${pick(random, CITATIONS)})`),
  "a result cited anywhere": (text, random) =>
    atMatch(text, random, /(?<=[a-h][1-8]) /g, () => ` ${pick(random, CITATIONS)} `),
  "a result cited in a comment that lost its brace": (text, random) =>
    atMatch(text, random, /\{[^{}]*\}/g, (comment) => `${comment.slice(1, -1)} ${pick(random, CITATIONS)} }`),
  "a blank line between words": (text, random) => atMatch(text, random, /[ \n]/g, () => "\n\n"),
  "a blank line anywhere": (text, random) =>
    atMatch(text, random, /[^\r\n]/g, (character) => `${character}\n\n`),
  "the end cut off": (text, random) => text.slice(0, random(text.length)),
  "the start cut off": (text, random) => text.slice(random(text.length)),
  "a stretch cut out": (text, random) => {
    const at = random(text.length);
    return text.slice(0, at) + text.slice(at + 1 + random(200));
  },
};
