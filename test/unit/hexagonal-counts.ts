/** Game, side to move, castling rooks, en passant, pieces, and the move counts at depths 1 to 4. */
// prettier-ignore
export const COUNTS = [
  ["Gliński", "White", "-", "-", "Kg1 Qe1 Rc1 Ri1 Bf1 Bf2 Bf3 Nd1 Nh1 Pb1 Pc2 Pd3 Pe4 Pf5 Pg4 Ph3 Pi2 Pk1 kg10 qe10 rc8 ri8 bf9 bf10 bf11 nd9 nh9 pb7 pc7 pd7 pe7 pf7 pg7 ph7 pi7 pk7", [51, 2586, 137858, 7282418]],
  ["Gliński", "White", "-", "-", "Kg1 Qi2 Re3 Bc4 Bh2 Nd1 Nf4 Pb3 Pc2 Pd5 Pe4 Pf5 Pg5 Pi5 Pk3 kg10 qh8 rc8 bf9 bf11 bg8 nd4 ng7 pb7 pc7 pd6 pe7 pf7 pg6 pi6 pk6", [63, 4216, 260161, 17482457]],
  ["Gliński", "White", "-", "g6 (pawn g5)", "Kg1 Ql5 Rg2 Rh4 Bd3 Bf2 Bh2 Nf4 Pb1 Pc2 Pd4 Pe5 Pf5 Ph3 Pi2 Pk1 kh8 qe9 re7 rg8 bf7 bk6 nd9 nh9 pb5 pc5 pd5 pe6 pg5 ph6 pi5 pk5", [70, 3531, 247640, 13073212]],
  ["Gliński", "White", "-", "c6 (pawn c5)", "Kg1 Rc1 Nh4 Pb5 Pe4 Pf10 Pk6 kd8 rg10 nf5 pc5 pg7 ph2 ph7", [46, 1388, 57894, 1747922]],
  ["Gliński", "White", "-", "c6 (pawn c5)", "Ka5 Pb5 Pg4 kl1 re5 pc5 ph7", [8, 242, 1929, 57776]],
  ["McCooey", "White", "-", "-", "Kg1 Qe1 Rd1 Rh1 Bf1 Bf2 Bf3 Ne2 Ng2 Pc1 Pd2 Pe3 Pf4 Pg3 Ph2 Pi1 kg10 qe10 rd9 rh9 bf9 bf10 bf11 ne9 ng9 pc8 pd8 pe8 pf8 pg8 ph8 pi8", [31, 947, 33307, 1157852]],
  ["McCooey", "White", "-", "-", "Kg1 Qe1 Ra1 Rh1 Bf1 Bg3 Nl3 Pd2 Pd5 Pe3 Pg5 Ph2 Pi1 kg10 qe10 rd9 rh9 bg8 bh7 ne9 ng4 pc8 pd6 pe8 pg6 ph8 pi8", [61, 3665, 222387, 13226102]],
  ["McCooey", "White", "-", "-", "Kf2 Qe1 Rd1 Rg2 Be2 Bf3 Nh1 Nh3 Pc3 Pd4 Pe5 Pf4 Pg5 Ph2 Pi1 kg10 qe10 ra2 rd9 bg7 bg8 bi5 ni4 nl4 pc6 pd8 pe8 pf8 pg6 ph8 pi6", [5, 370, 15545, 1134355]],
  ["McCooey", "White", "-", "e7 (pawn e6)", "Kg1 Rc1 Nh3 Pd5 Pf4 Pf10 Pg3 kb6 rh9 pe6 pf8 ph4 pi2", [39, 1072, 38611, 1035706]],
  ["Shafran", "White", "a1 i5 i10 a6", "-", "Ke1 Qd1 Ra1 Ri5 Bc1 Bf2 Bh4 Nb1 Ng3 Pa2 Pb2 Pc2 Pd2 Pe2 Pf3 Pg4 Ph5 Pi6 ke10 qf10 ra6 ri10 bb7 bd9 bg10 nc8 nh10 pa5 pb6 pc7 pd8 pe9 pf9 pg9 ph9 pi9", [42, 1706, 75494, 3310230]],
  ["Shafran", "White", "a1 a6", "-", "Ke1 Qe2 Ra1 Bf2 Bh4 Bi10 Ne3 Ng3 Pa2 Pb2 Pc2 Pd2 Pe4 Pf3 Pg4 Pi6 ke10 qi5 ra6 bb7 bg10 bh5 nc8 nh10 pa5 pb5 pc7 pd8 pe7 pf9 pg9 ph9 pi9", [46, 2622, 123892, 7052283]],
  ["Shafran", "White", "a1 i5 a6 i10", "-", "Ke1 Ra1 Ri5 Pa2 Pd2 Pe2 Pi6 ke10 ra6 ri10 pa5 pe9 pf9 pi9", [37, 1323, 48051, 1687856]],
  ["Shafran", "White", "-", "d7 d6 (pawn d5)", "Ke1 Nb1 Pc4 Pe6 Pf3 Ph9 ke10 nc8 pb2 pd5 pg6", [19, 239, 4451, 62864]],
  ["De Vasa", "White", "i1 a1 a9 i9", "-", "Kf1 Qd1 Ra1 Ri1 Bc1 Be1 Bg1 Nb1 Nh1 Pa3 Pb3 Pc3 Pd3 Pe3 Pf3 Pg3 Ph3 Pi3 kd9 qf9 ra9 ri9 bc9 be9 bg9 nb9 nh9 pa7 pb7 pc7 pd7 pe7 pf7 pg7 ph7 pi7", [55, 2992, 168335, 9343938]],
  ["De Vasa", "White", "i1 a1 a9 i9", "f6 (pawn f5)", "Kf1 Qd1 Ra1 Ri1 Bc1 Be1 Bg1 Nb1 Ni4 Pa3 Pb3 Pc4 Pd3 Pe5 Pf3 Pg3 Ph3 Pi3 kd9 qf9 ra9 ri9 bc9 be9 bg9 na6 nh9 pa7 pb7 pc7 pd5 pe7 pf5 pg7 ph7 pi7", [57, 3349, 195155, 11698930]],
  ["De Vasa", "White", "a1 i1 a9 i9", "f6 (pawn f5)", "Kf1 Ra1 Ri1 Pa3 Pf3 Pg5 Pg8 Pi3 kd9 ra9 ri9 pa7 pd7 pf5 pi7", [49, 1412, 64664, 2013923]],
  ["Brusky", "White", "i1 a1 d8 l8", "-", "Kf1 Qd1 Ra1 Ri1 Bc1 Be1 Bg1 Nb1 Nh1 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pi2 Pj2 kg8 qi8 rd8 rl8 bf8 bh8 bj8 ne8 nk8 pc7 pd7 pe7 pf7 pg7 ph7 pi7 pj7 pk7 pl7", [61, 3583, 217683, 13056906]],
  ["Brusky", "White", "i1 a1 d8 l8", "j6 (pawn i5)", "Kf1 Qd1 Ra1 Ri1 Bc1 Be1 Bg1 Nb1 Ni4 Pa2 Pb2 Pc4 Pd2 Pe2 Pf4 Pg2 Ph2 Pi2 Pj2 kg8 qi8 rd8 rl8 bf8 bh8 bj8 nd5 nk8 pc7 pd7 pe7 pf7 pg5 ph7 pi5 pi7 pj7 pl7", [65, 4050, 259076, 16288389]],
  ["Brusky", "Black", "a1 i1 d8 l8", "k3 (pawn l4)", "Kf1 Ra1 Ri1 Pa2 Pc6 Pf2 Pi2 Pl4 kg8 rd8 rl8 nj6 pb4 pd7 pg3 pg7 pj4 pl7", [37, 1054, 38099, 1158895]],
  ["Starchess", "White", "-", "-", "K4 Q22 R28 B17 N11 P5 P12 P18 P23 P29 k34 q16 r10 b21 n27 p9 p15 p20 p26 p33", [13, 159, 2302, 31696]],
];
