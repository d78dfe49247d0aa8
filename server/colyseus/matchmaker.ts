// The parts of Colyseus's `matchMaker` that it exports for its own use, and that its manual does not describe.
import { type IRoomCache, matchMaker, Room } from "colyseus";

export type Reservation = matchMaker.ISeatReservation;

/** `getLocalRoomById` looks in a plain object, so an id such as `constructor` finds something else. */
export function localRoom(roomId: string): Room | undefined {
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof Room ? room : undefined;
}

/**
 * Reserves a place in a room of this process. `auth` comes back as `client.auth`. `reserveSeatFor` wants the
 * room's listing, which only Redis would give out, but it reads just these four fields.
 */
export function reserveIn({ roomId, roomName }: Room, auth: object): Promise<Reservation> {
  const { processId, publicAddress } = matchMaker;
  return matchMaker.reserveSeatFor(
    { roomId, name: roomName, processId, publicAddress } as IRoomCache,
    {},
    auth,
  );
}

/** Colyseus does this only after a peer has swept this process away, and not after Redis has restarted empty. */
export async function restoreOwnListings(): Promise<void> {
  await matchMaker.stats.persist(true);
  await matchMaker.restoreMissingRoomCaches();
}

/** Colyseus does this only once a join has waited in vain for the dead process. */
export async function removeListingsOf(processId: string): Promise<void> {
  await matchMaker.driver.cleanup?.(processId);
  await matchMaker.stats.excludeProcess(processId);
}
