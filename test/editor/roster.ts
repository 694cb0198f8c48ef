/** The seven required tags, so that a game under test has no other finding. */
export const ROSTER = `[Event "Test"]
[Site "?"]
[Date "2024.03.09"]
[Round "1"]
[White "White"]
[Black "Black"]
[Result "*"]
`;
