// The side to move, the castling rights, en passant and the pockets.
import type { CastlingChoice, FenSetup, SparePiece } from "../../../../server/src/protocol";
import { element, textElement } from "../dom";
import { requestEdit } from "./requests";

const enPassantPicker = element("en-passant") as HTMLSelectElement;
const inputsIn = (id: string): HTMLInputElement[] => [...element(id).querySelectorAll("input")];

/** A group's inputs, by name. They are made again only when the names change, since one may have the focus. */
function inputsNamed(
  id: string,
  names: string[],
  labelOf: (index: number) => HTMLElement,
): HTMLInputElement[] {
  const group = element(id);
  group.hidden = names.length === 0;
  if (
    inputsIn(id)
      .map(({ name }) => name)
      .join() !== names.join()
  ) {
    for (const label of group.querySelectorAll("label")) label.remove();
    group.append(...names.map((_, index) => labelOf(index)));
  }
  return inputsIn(id);
}

function castlingBox({ right, name }: CastlingChoice): HTMLElement {
  const input = Object.assign(document.createElement("input"), { type: "checkbox", name: right });
  input.addEventListener("change", () => requestEdit({ type: "castling", right, isOn: input.checked }));
  const label = textElement("label", name);
  label.prepend(input);
  return label;
}

function showCastling(choices: CastlingChoice[]): void {
  const rights = choices.map(({ right }) => right);
  inputsNamed("castling", rights, (index) => castlingBox(choices[index])).forEach((input, index) => {
    input.checked = choices[index].isOn;
    input.disabled = !choices[index].isPossible;
    input.closest("label")?.setAttribute("title", input.disabled ? "Its king or rook is not at home." : "");
  });
}

function pocketCounter({ letter, name }: SparePiece): HTMLElement {
  const input = Object.assign(document.createElement("input"), { type: "number", name: letter, min: "0" });
  input.ariaLabel = input.title = `${name}s in hand`;
  input.addEventListener("change", () =>
    requestEdit({ type: "pocket", piece: letter, count: Number(input.value) }),
  );
  const label = textElement("label", letter);
  label.append(input);
  return label;
}

function showPockets(pieces: SparePiece[]): void {
  const held = pieces.filter(({ inPocket }) => inPocket !== undefined);
  element("pockets").style.setProperty("--per-side", String(held.length / 2));
  const letters = held.map(({ letter }) => letter);
  inputsNamed("pockets", letters, (index) => pocketCounter(held[index])).forEach((input, index) => {
    input.value = String(held[index].inPocket);
  });
}

export function showControls({ pieces, turn, castling, enPassant, enPassantChoices }: FenSetup): void {
  for (const input of inputsIn("turn")) input.checked = input.value === turn;
  showCastling(castling);
  showPockets(pieces);
  enPassantPicker.replaceChildren(
    new Option("None", "-"),
    ...enPassantChoices.map((name) => new Option(name)),
  );
  enPassantPicker.value = enPassant;
  element("en-passant-picker").hidden = enPassantChoices.length === 0;
}

for (const input of inputsIn("turn"))
  input.addEventListener("change", () =>
    requestEdit({ type: "turn", turn: input.value === "b" ? "b" : "w" }),
  );
enPassantPicker.addEventListener("change", () =>
  requestEdit({ type: "enPassant", square: enPassantPicker.value }),
);
