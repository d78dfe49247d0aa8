import blockedFront from "../../scenarios/blocked-front.json?raw";
import bossColossus from "../../scenarios/boss-colossus.json?raw";
import bossDragonWar from "../../scenarios/boss-dragon-war.json?raw";
import bossDuel from "../../scenarios/boss-duel.json?raw";
import bossFinale from "../../scenarios/boss-finale.json?raw";
import bossWyrm from "../../scenarios/boss-wyrm.json?raw";
import choke from "../../scenarios/choke.json?raw";
import clash from "../../scenarios/clash-4000.json?raw";
import detour from "../../scenarios/detour.json?raw";
import gates from "../../scenarios/gates.json?raw";
import kegs from "../../scenarios/kegs.json?raw";
import surround from "../../scenarios/surround.json?raw";

/** The files' own text, so that a built-in takes the same way in as a visitor's file. */
export const BUILT_INS = {
  "blocked-front": blockedFront,
  surround,
  detour,
  choke,
  gates,
  "clash-4000": clash,
  kegs,
  "boss-finale": bossFinale,
  "boss-duel": bossDuel,
  "boss-dragon-war": bossDragonWar,
  "boss-wyrm": bossWyrm,
  "boss-colossus": bossColossus,
  empty: '{ "seconds": 60, "arena": { "width": 48, "height": 27 } }',
};

export type BuiltIn = keyof typeof BUILT_INS;
