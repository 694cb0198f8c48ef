import { ROLE_NAMES, roleOfLetter } from "../piece";

const WORDS: Partial<Record<string, string>> = {
  "O-O": "castles kingside",
  "O-O-O": "castles queenside",
  "--": "passes",
  x: "takes",
  "=": "promotes to",
  "@": "dropped on",
  "+": "check",
  "#": "checkmate",
};

/** "12... Nxf6+" as "12. Black, knight takes f6 check", since screen readers garble SAN. */
export function spokenMove(citation: string): string {
  const [number, san] = citation.split(" ");
  const words = (san.match(/O-O(?:-O)?|--|[a-wyz]?\d+|./g) ?? []).map(
    (part) => WORDS[part] ?? (roleOfLetter(part) ? ROLE_NAMES[roleOfLetter(part)] : part),
  );
  return `${parseInt(number)}. ${number.endsWith("...") ? "Black" : "White"}, ${words.join(" ")}`;
}
