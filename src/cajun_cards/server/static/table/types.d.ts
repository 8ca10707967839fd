// The shapes that the server sends. web/feed.py is where a frame is made.

export interface Setting {
  game: "bourre" | "pedro";
  title: string;
  summary: string;
  differences: string[];
  hands: number | null;
  target: number | null;
  players: number;
  levels: string[];
  usualLevel: string;
}

export interface Seat {
  name: string;
  member: number | null;
  bot: string | null;
  online: boolean;
  sittingOut: boolean;
}

export type Claim = number | "next_game" | null;

export interface Watcher {
  name: string;
  member: number;
  online: boolean;
  claim: Claim;
}

export interface You {
  member: number;
  name: string;
  claim: Claim;
  ready: boolean;
  nudges: number;
  noTakeBack: string | null;
}

export interface Room {
  setting: Setting;
  you: You | null;
  seats: Seat[];
  /** The seats that the game is waiting for, and those for which a bot may be seated. */
  awaited: number[];
  holdingUp: number[];
  watchers: Watcher[];
  host: number | null;
  paused: boolean;
  /** Whether the expert is still being compiled. */
  warming: boolean;
  canDeal: boolean;
  hints: boolean;
  teams: string[];
  vote: { id: number; text: string; role: "asker" | "voter" | "bystander" } | null;
}

export interface Play {
  seat: number;
  card: string;
}

export interface Held {
  card: string;
  trump: boolean;
  points: number;
}

export interface Place {
  cards: number;
  drawn: number | null;
  status: string;
  tricks?: number;
  broke?: boolean;
}

export interface Hand {
  number: number;
  phase: string;
  dealer: number;
  turn: number | null;
  trump: string | null;
  scores: number[];
  places: Place[];
  cards: Held[];
  trick: Play[];
  winning: number | null;
  lastTrick: { winner: number; plays: Play[] } | null;
  pot?: number;
  penalty?: number;
  turned?: string;
  widow?: boolean;
  bid?: string | null;
  bidder?: number | null;
  points?: number[];
  buried?: string[];
}

export interface Offer {
  move: string;
  label: string;
  sure?: string | null;
  suit?: string;
}

export interface Choice {
  kind: "declare" | "draw" | "bid" | "trump" | "keep" | "bury" | "play";
  prompt: string;
  advice: string;
  buttons: Offer[];
  cards?: Record<string, { move?: string; why?: string }>;
  most?: number;
}

export interface Row {
  side: number;
  name: string;
  outcome: string;
  cards: string[];
  working: string;
  before: number;
  after: number;
}

export interface Result {
  lines: string[];
  over: { text: string; winners: number[] } | null;
  rows: Row[];
}

export interface Game {
  stage: "lobby" | "playing" | "over";
  seat: number | null;
  wins: [string, number][];
  hand: Hand | null;
  choice: Choice | null;
  result: Result | null;
  sheet: {
    number: number;
    note: string;
    cells: { score: number; change: number; mark: string }[];
  }[];
}

export interface Happening {
  kind: string;
  text: string;
  seat?: number | null;
  card?: string;
  chips?: number;
  count?: number;
}

export interface Line {
  name: string;
  text: string;
}

export interface Frame {
  type: "frame";
  version: number;
  first: boolean;
  room: Partial<Room>;
  talk?: Line[];
  game?: Partial<Game>;
  events?: Happening[];
  cut?: "jump" | "begin" | null;
}

export interface Advice {
  move: string;
  cards: string[];
  deed: string;
  numbers: string;
  reason: string;
}

export interface Answer {
  type: "answer";
  id: number | null;
  error?: string;
  stale?: boolean;
  secret?: string | null;
  hint?: Advice;
}
