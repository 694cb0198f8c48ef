// The side to move, the castling rights, en passant and the pockets.
import type { VNode } from "preact";
import type { FenEdit, FenSetup, SparePiece } from "../../../../server/src/protocol";
import { Choice, Fields, Select } from "../controls";

/** All the pawns of a game. A list goes further only if the text does. */
const MOST_IN_HAND = 16;
const SIDES = [
  ["w", "White"],
  ["b", "Black"],
] as const;

type OnEdit = (edit: FenEdit) => unknown;

function Pocket({ piece, onEdit }: { piece: SparePiece; onEdit: OnEdit }): VNode {
  const { letter, name, inPocket = 0 } = piece;
  const counts = new Set([...Array(MOST_IN_HAND + 1).keys(), inPocket]);
  return (
    <Select
      label={`${name}s in hand`}
      value={String(inPocket)}
      options={[...counts].map(String)}
      onChange={(count) => onEdit({ type: "pocket", piece: letter, count: Number(count) })}
    >
      {letter}
    </Select>
  );
}

export function SetupFields({ setup, onEdit }: { setup: FenSetup; onEdit: OnEdit }): VNode {
  const { castling, enPassantChoices } = setup;
  const held = setup.pieces.filter(({ inPocket }) => inPocket !== undefined);
  return (
    <>
      <Fields id="turn" title="To move">
        {SIDES.map(([turn, name]) => (
          <Choice
            type="radio"
            name="turn"
            value={turn}
            isOn={setup.turn === turn}
            onChange={() => onEdit({ type: "turn", turn })}
          >
            {name}
          </Choice>
        ))}
      </Fields>
      {castling.length > 0 && (
        <Fields id="castling" title="Castling">
          {castling.map(({ right, name, isOn, isPossible }) => (
            <Choice
              key={right}
              type="checkbox"
              name={right}
              isOn={isOn}
              whyDisabled={isPossible ? undefined : "Its king or rook is not at home."}
              onChange={(wanted) => onEdit({ type: "castling", right, isOn: wanted })}
            >
              {name}
            </Choice>
          ))}
        </Fields>
      )}
      {held.length > 0 && (
        <Fields id="pockets" title="In hand">
          <div style={{ "--per-side": held.length / 2 }}>
            {held.map((piece) => (
              <Pocket key={piece.letter} piece={piece} onEdit={onEdit} />
            ))}
          </div>
        </Fields>
      )}
      {enPassantChoices.length > 0 && (
        <Select
          id="en-passant"
          value={setup.enPassant}
          options={["-", ...enPassantChoices]}
          names={{ "-": "None" }}
          onChange={(square) => onEdit({ type: "enPassant", square })}
        >
          En passant
        </Select>
      )}
    </>
  );
}
