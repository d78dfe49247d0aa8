export const BLUE = 0;
export const RED = 1;
export type Team = typeof BLUE | typeof RED;

export const TEAMS: readonly Team[] = [BLUE, RED];
export const TEAM_NAMES = ["blue", "red"] as const;
export type TeamName = (typeof TEAM_NAMES)[number];

export function teamId(name: TeamName): Team {
  return TEAM_NAMES.indexOf(name) as Team;
}

export function enemyOf(team: Team): Team {
  return team === BLUE ? RED : BLUE;
}
