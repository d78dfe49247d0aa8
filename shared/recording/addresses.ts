/** `GET` gives the finished public rounds, newest first, as an array of `ReplayListing`. */
export const REPLAY_LIST_PATH = "/api/replays";

export interface ReplayListing {
  id: string;
  roomId: string;
  mode: string;
  size: string;
  arena: string;
  difficulty: string;
  boss: string;
  startedAt: string;
  seconds: number;
  bytes: number;
  /** Null if the round was cut short. */
  winner: "blue" | "red" | null;
  /** A person had a seat in it. */
  played: boolean;
}

export const ID_LENGTH = 25;

/** Small letters and digits, which every file system keeps apart. */
export const ID_PATTERN = `[0-9a-z]{${ID_LENGTH}}`;

export const FILE_ENDING = ".nexusfall";

export function filePath(id: string): string {
  return `/replays/${id}${FILE_ENDING}`;
}

/** Gives a `RecordingIndex`. */
export function indexPath(id: string): string {
  return `/replays/${id}/index`;
}

/** Gives a segment's chunk, counting from 0. After the last comes the ending's, and until either is written, 204. */
export function chunkPath(id: string, number: number): string {
  return `/replays/${id}/${number}`;
}

/** Gives a `RoomRecording`. */
export function roomPath(roomId: string): string {
  return `/replays/room/${encodeURIComponent(roomId)}`;
}

export interface RoomRecording {
  /** Of the round that a match is playing, or has just played. Empty if that is not recorded. */
  id: string;
  /** The match has not started. */
  waiting: boolean;
}
