import { onGlinskisBoard } from "./glinski";

export const mccooey = onGlinskisBoard({
  name: "McCooey",
  startFen: "b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w - 0 1",
  pawns: { pushes: [[0, 2]], captures: [[1, 3]] },
  longSteps: { 2: ["c1 d2 e3 g3 h2 i1", "c8 d8 e8 g8 h8 i8"] },
});
