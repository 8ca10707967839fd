// What the service worker, the shell and the site's worker send each other.

export interface Asked {
  url: string;
  method: string;
  headers: [string, string][];
  body: ArrayBuffer;
  /** "iframe" for a page. */
  destination?: string;
  /** The name of this version's cache. */
  cache?: string;
}

export interface Answer {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
}

/** Why the site's worker cannot save, or go on. */
export type Trouble = "full" | "unsaved" | "no storage" | "replaced" | "newer" | "broken";

declare global {
  const RELEASE: {
    version: string;
    files: { path: string; type: string; digest: string; size: number }[];
  };
}
