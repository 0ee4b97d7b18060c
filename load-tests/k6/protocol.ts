// What the harness hands to k6, and what k6 writes down in return. Times are epoch milliseconds.

export interface Call {
  /** Milliseconds after the start. */
  at: number;
  method: 'GET' | 'PUT';
  path: string;
  token: string;
  body?: string;
}

export interface Listener {
  token: string;
  /** For a parent. Staff hear of many pupils, and none of that is written down. */
  pupilId?: string;
}

export interface ScheduleSettings {
  apiUrl: string;
  socketUrl: string;
  clients: number;
  /** More than one is a person who presses Save again. */
  tries: number;
  longestSeconds: number;
}

export interface RegistersSettings {
  apiUrl: string;
  clients: number;
  seconds: number;
  /** Register number n is of class n % classes.length, on day n / classes.length. */
  first: number;
  days: string[];
  classes: { id: string; token: string; body: string }[];
}

/** The kind of a pupil's active issue of the day. */
export type Shown = string | null;

export type Entry =
  | { type: 'start'; at: number }
  | { type: 'reply'; call: number; sentAt: number; at: number; status: number; last: boolean }
  | { type: 'up' | 'down'; socket: number; at: number }
  | { type: 'update' | 'fetched'; socket: number; at: number; shown?: Shown };
