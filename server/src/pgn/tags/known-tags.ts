export const ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"] as const;
export const DATE_TAGS: readonly string[] = ["Date", "EventDate", "UTCDate", "SourceDate", "EndDate"];

/** A round, with any smaller parts of it after dots. */
export const ROUND = /^(?:\d+|\?)(?:\.(?:\d+|\?))*$/;

/** The standard gives these as examples. Any other is valid too. */
export const MODES = ["OTB", "ICS", "EM", "PM", "TC"];
export const TERMINATIONS = [
  "abandoned",
  "adjudication",
  "death",
  "emergency",
  "normal",
  "rules infraction",
  "time forfeit",
  "unterminated",
];

const PLAYER_TAGS: Record<string, string> = {
  Elo: "rating, or - if unrated.",
  Title: "title, such as GM, IM or WFM, or - if none.",
  USCF: "rating with the US Chess Federation.",
  NA: "e-mail or network address.",
  Type: "kind of player: human or program.",
  FideId: "FIDE identification number.",
  Team: "team.",
  RatingDiff: "rating change from this game.",
  Clock: "clock at the start of play, as H:MM:SS.",
};

/** What each known tag holds. */
export const KNOWN_TAGS: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    Event: "The tournament or match, or ? if unknown.",
    Site: "Where the game was played: city and country code, or a web address.",
    Date: "The day the game began, as YYYY.MM.DD, with question marks for unknown parts.",
    Round: "The round, such as 3 or 3.1; ? if unknown, - if there were no rounds.",
    White: "Who had the white pieces: family name, comma, first name.",
    Black: "Who had the black pieces: family name, comma, first name.",
    Result: "1-0, 0-1, 1/2-1/2, or * if unfinished or unknown. The moves end with the same marker.",
    Annotator: "Who wrote the notes.",
    Board: "The board number in a team match or simultaneous display.",
    Clock: "The running clock of a live game, such as W/1:34:56.",
    ECO: "The opening's code in the Encyclopaedia of Chess Openings, from A00 to E99.",
    EndDate: "The day the game ended, as YYYY.MM.DD.",
    EventCountry: "The country of the event, as a three-letter code.",
    EventDate: "The day the event began, as YYYY.MM.DD.",
    EventRounds: "How many rounds the event had.",
    EventSponsor: "The event's sponsor.",
    EventType: "The kind of event, such as swiss, match or team.",
    FEN: 'The position that the game starts from. It needs [SetUp "1"].',
    Mode: "How the game was played: OTB over the board, ICS on a server, EM by e-mail, PM by post.",
    NIC: "The opening's code in the New in Chess system.",
    Opening: "The opening's name.",
    PlyCount: "The number of half-moves in the main line.",
    Section: "The section of the tournament, such as Open or Reserve.",
    SetUp: "1 if the game starts from the position in the FEN tag, 0 if from the usual one.",
    Source: "Where this record of the game comes from.",
    SourceDate: "The day the source was published, as YYYY.MM.DD.",
    Stage: "The stage of the event, such as Semifinal.",
    SubVariation: "A finer name within the opening's variation.",
    Termination: "How the game ended, such as normal, time forfeit or abandoned.",
    Time: "The local time at which the game began, as HH:MM:SS.",
    TimeControl: "The time limit in seconds: 300+2 has an increment, and 40/7200:1800 two periods.",
    UTCDate: "The day the game began in Universal Time, as YYYY.MM.DD.",
    UTCTime: "The time the game began in Universal Time, as HH:MM:SS.",
    Variant: "The rules that the game was played by, such as Chess960.",
    Variation: "The name of the opening's variation.",
  }),
  ...["White", "Black"].flatMap((side) =>
    Object.entries(PLAYER_TAGS).map(([name, meaning]): [string, string] => [
      side + name,
      `${side}'s ${meaning}`,
    ]),
  ),
]);

const USUAL_NAMES = new Map(
  [...KNOWN_TAGS.keys()].flatMap((name) => [
    [name, name],
    [name.toLowerCase(), name],
  ]),
);

/** The known tag of this name in any case. */
export function usualTagName(name: string): string | undefined {
  return USUAL_NAMES.get(name) ?? USUAL_NAMES.get(name.toLowerCase());
}
