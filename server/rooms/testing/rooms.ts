import { BLUE } from "@nexusfall/shared/content/teams";
import { matchMaker } from "colyseus";

/** The server's side of a client's room. */
export function serverRoom({ roomId }) {
  return matchMaker.getLocalRoomById(roomId);
}

export function serverHero(room) {
  const { world, state } = serverRoom(room);
  return world.heroes[state.players.get(room.sessionId).heroId];
}

export function winForBlue(room) {
  serverRoom(room).world.winner = BLUE;
}
