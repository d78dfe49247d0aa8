/**
 * Every reason for which the server turns a client away or lets it go. `status` is the HTTP status of a
 * refused matchmaking request.
 */
// biome-ignore format: a table
export const REFUSALS = {
  badOptions:        { status: 400, text: "The join options are not valid." },
  badMessage:        { status: 400, text: "The server could not read a message." },
  labOff:            { status: 403, text: "The Lab is turned off on this server." },
  notSeated:         { status: 403, text: "Only players can mark and talk." },
  notPrivate:        { status: 403, text: "That is only for private matches." },
  notLeader:         { status: 403, text: "Only the leader can remove a player." },
  removed:           { status: 403, text: "The leader has removed you from this match." },
  matchOver:         { status: 404, text: "That match is over, or never existed." },
  noSeat:            { status: 409, text: "There is no free seat." },
  fallen:            { status: 409, text: "You cannot change sides until your hero is back." },
  noOffer:           { status: 409, text: "No such upgrade is on offer." },
  notReady:          { status: 409, text: "That ability is not ready." },
  newVersion:        { status: 409, text: "The game has been updated. Reload the page." },
  openedElsewhere:   { status: 409, text: "This seat is now being played in another tab." },
  tooLarge:          { status: 413, text: "The request is too large." },
  tooFast:           { status: 429, text: "Too many requests or messages. Slow down." },
  tooManyRooms:      { status: 429, text: "This address has too many open matches." },
  tooManyConnections:{ status: 429, text: "This address has too many connections." },
  tooManySpectators: { status: 503, text: "This match has as many spectators as it can take." },
  tooSlow:           { status: 408, text: "The connection could not keep up with the match." },
  serverFull:        { status: 503, text: "The server is full. Join a running match, or try again soon." },
  labFull:           { status: 503, text: "The Lab is busy. Try again soon." },
  labTimeUp:         { status: 408, text: "This Lab room has reached its time limit." },
  shuttingDown:      { status: 503, text: "The server is shutting down." },
  unavailable:       { status: 503, text: "Matchmaking is unavailable. Try again soon." },
  matchFailed:       { status: 500, text: "The match ended because of an error on the server." },
} as const;

export type Refusal = keyof typeof REFUSALS;

/** The WebSocket close code of a refusal. The close reason is its `refusalText`. */
export const REFUSED = 4100;

/** Starts with the refusal's name, so that a page can say it in the player's language. */
export function refusalText(refusal: Refusal, detail: string = REFUSALS[refusal].text): string {
  return `${refusal}: ${detail}`;
}

export function refusalIn(text: string): Refusal | null {
  const name = text.split(":", 1)[0];
  return Object.hasOwn(REFUSALS, name) ? (name as Refusal) : null;
}
