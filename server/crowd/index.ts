// Steering and navigation for two teams of discs. This file is all that a game imports.
export { type AgentKind, type AgentSpawn, Agents, NONE } from "./agents.ts";
export { Crowd } from "./crowd.ts";
export type { Bounds } from "./grid.ts";
export type { Layout } from "./layout.ts";
export { PathFinder } from "./navigation/path-finder.ts";
export { CHASE, type Goal, MARCH, NO_GOAL, type Orders, STATION } from "./orders.ts";
export { StaggeredSchedule } from "./staggered-schedule.ts";
