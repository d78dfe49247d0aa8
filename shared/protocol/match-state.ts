import { type SchemaType, schema, t } from "@colyseus/schema";
import type { BossName } from "../content/bosses/kinds.ts";
import { NOBODY } from "../content/events.ts";
import type { ClassName } from "../content/heroes/classes.ts";
import type { DifficultyName, ModeName, SizeName } from "../content/match.ts";
import type { TwistName } from "../content/siege.ts";
import { WorldState } from "./world-state.ts";

/** `waiting` is for the creator's friends, and ends when the leader starts the match. */
export type MatchPhase = "waiting" | "playing" | "over";

/** Seconds between the samples of `blueStrength` and `redStrength`. */
export const STRENGTH_SAMPLE_SECONDS = 2;

/** A person with a seat. A hero that no player holds is a bot's. */
export const PlayerState = schema(
  {
    /** Empty for a player who gave none. */
    name: t.string(),
    heroId: t.uint8(),
    /** The same for a person on every visit to this match, unlike the session id, so that muting holds. */
    tag: t.uint32(),
    /** The class that they have chosen. Their hero takes it when it next returns from a fall. */
    class: t.string<ClassName>(),
    /** A bot minds the hero of a player who has dropped. */
    connected: t.boolean(),
    /** While a round is over: how long they were there for it. */
    playedSeconds: t.uint16().default(0),
    wantsRematch: t.boolean(),
    /** Offers to trade sides. The first player of the other team to offer too makes the trade. */
    wantsSwap: t.boolean(),
  },
  "Player",
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const MatchState = WorldState.extend(
  {
    mode: t.string<ModeName>(),
    size: t.string<SizeName>(),
    difficulty: t.string<DifficultyName>(),
    /** This round's, or a siege's first. `boss` is the boss itself, while it is awake. */
    bossName: t.string<BossName>(),
    /** For a daily siege: its UTC day, such as "2027-01-31", and its twist. Otherwise both are empty. */
    daily: t.string().default(""),
    twist: t.string<TwistName | "">().default(""),
    /** The waves sent so far, and the bosses that have fallen in a siege. */
    wave: t.uint16().default(0),
    bossesSlain: t.uint8().default(0),
    private: t.boolean(),
    phase: t.string<MatchPhase>(),
    /** Blue wins a siege only when a shutdown cuts it short. */
    winner: t.int8().default(NOBODY),
    suddenDeath: t.boolean().default(false),
    /** World seconds, or 0 when no boss is waiting to wake. */
    bossWakesAt: t.float32().default(0),
    /** Once the match is over: seconds until the next begins, or 0 while nobody has asked for one. */
    rematchIn: t.uint8().default(0),
    /** By session id. */
    players: t.map(PlayerState),
    /** The session id of the player who may start a waiting match. */
    leader: t.string().default(""),
    freeSeats: t.uint8().default(0),
    spectators: t.uint16().default(0),
    /** What each team's units multiply their damage by, in percent. */
    might: t.array("uint16"),
    /** Units alive, from the start of the round. */
    blueStrength: t.array("uint16"),
    redStrength: t.array("uint16"),
    /** Once the server is shutting down: the seconds that this match has left. Otherwise 0. */
    closingIn: t.uint16().default(0),
    /** The id of this round's recording, from its first tick. Empty if it is not recorded. */
    recording: t.string().default(""),
  },
  "Match",
);
export type MatchState = SchemaType<typeof MatchState>;
