// The shapes that the server sends. web/coaching.py makes them.

import type { Advice } from "../table/types.js";

export interface Summary {
  title: string;
  unit: string;
  names: string[];
  sides: string[];
  /** Before the first hand, and after each. */
  scores: number[][];
  luck: { verdict: string; dealt: Record<string, number>; average: Record<string, number> }[];
}

export interface Decision {
  grade: "best" | "fine" | "slip" | "mistake";
  verdict: string;
  numbers: string;
  advice: Advice;
}

export interface Step {
  turn: number | null;
  trump: string | null;
  stakes: string;
  /** Whether the played cards are those of the trick before. */
  gathered: boolean;
  winning: number | null;
  seats: { cards: string[]; played: string | null; status: string }[];
  deed: string;
  cards?: string[];
  knew?: Record<string, string>;
  decision?: Decision | null;
}

export interface HandReview {
  steps: Step[];
  /** For each seat, the numbers of its costliest moves, from 1. */
  costliest: number[][];
  costs: number[];
}

export interface Session {
  record: string;
  atTable: boolean;
  summary: Summary | null;
  hands: Map<number, HandReview>;
  /** The hand on show, or null for the whole game. */
  hand: number | null;
  /** The move on show, from 1, or 0 until the hand has come. */
  move: number;
  seat: number;
  /** Whether only what the mover knew is shown. */
  blind: boolean;
  message: string;
  go(changes: Partial<Session>): void;
}
