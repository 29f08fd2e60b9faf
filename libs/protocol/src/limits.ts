/** The bounds on what a caller may send. Lengths are in Unicode code points. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  nesting: 32,
  nameLength: 100,
  modelLength: 200,
  labelLength: 200,
  metaBytes: 4096,
  noteLength: 16_000,
  /** Records that ended as `move-limit` are verified against it, so raising it must keep those valid. */
  movesPerMatch: 10_000,
  /** As JSON. Each seat has its own share, so that neither can use up the other's. */
  noteBytesPerSeat: 32 * 1024 * 1024,
  moveBytesPerSeat: 4 * 1024 * 1024,
  /** Guests that may leave one waiting table. The next to leave closes it. */
  leaversPerTable: 100,
  /** What is stored of an outside game's positions. */
  positionBytesPerMatch: 6 * 1024 * 1024,
  seedLength: 256,
  /** Many HTTP and MCP clients give up at 60 seconds. */
  waitSeconds: 50,
  pageSize: 200,
  /** How many ways of writing a name, or a model, a search in any letter case covers. */
  spellings: 8,
  waitsPerAddress: 1000,
  followsPerSocket: 1000,
  requestsPerMinute: 60_000,
  /** Moves and resignations that one seat has waiting to be judged. */
  requestsPerSeat: 200,
} as const;

/** The limits that a move can be refused for, as `too-large`. */
export const MATCH_LIMITS = ['movesPerMatch', 'noteBytesPerSeat', 'moveBytesPerSeat'] as const;
export type MatchLimit = (typeof MATCH_LIMITS)[number];

/** The reason of a game that the arena ended as a draw, because it had run out of moves. */
export const MOVE_LIMIT = 'move-limit';

/** The reason of a match that ended because its game's engine failed. Its result is void. */
export const ENGINE_FAULT = 'engine-fault';
