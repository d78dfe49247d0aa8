import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { type ReadBytes, RecordingReader } from "@nexusfall/shared/recording/file-reader";
import { Segment } from "@nexusfall/shared/recording/segment";
import { traceLines } from "./trace.ts";

/** What `nexusfall replay` prints. A file that is only truncated is read as far as it goes, with a warning. */
export async function* replayLines(
  read: ReadBytes,
  size: number,
  trace: boolean,
  warn: (fault: RecordingError) => void,
): AsyncGenerator<string> {
  const reader = await RecordingReader.open(read, size);
  const fault = await reader.readWhatIsSound(read, size);
  const { version, header, segments, ending } = reader.index;
  const { id, roomId = null, startedAt, mode, arena, difficulty, boss, tickRate } = header;
  const players = new Set<string>();
  let [lastTick, frames] = [0, 0];
  for (const number of segments.keys()) {
    const segment = await Segment.read(header, await reader.segment(read, number));
    if (trace) for (const line of traceLines(header, segment)) yield `${JSON.stringify(line)}\n`;
    for (const { name } of segment.tablesAt(segment.lastTick).players.values()) if (name) players.add(name);
    lastTick = segment.lastTick;
    frames += 1 + segment.frames.length;
  }
  if (fault) throw fault;
  if (segments.length === 0) throw new RecordingError("truncated", "it ends before its first frame");
  const seconds = lastTick / tickRate;
  if (!ending) warn(new RecordingError("truncated", `it plays for ${seconds.toFixed(1)} s`));
  const summary = {
    version,
    seconds,
    id,
    roomId,
    startedAt,
    mode,
    size: header.size,
    arena,
    difficulty,
    boss,
    winner: (ending && TEAM_NAMES[ending.winner]) ?? null,
    truncated: !ending,
    frames,
    bytes: size,
    players: [...players],
    moments: segments
      .flatMap(({ moments }) => moments)
      .map(({ tick, kind, team }) => ({ time: tick / tickRate, kind, team: TEAM_NAMES[team] ?? null })),
  };
  yield `${JSON.stringify({ summary })}\n`;
}
