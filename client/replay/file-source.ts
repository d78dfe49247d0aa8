import { RecordingError } from "@nexusfall/shared/recording/fault";
import { type ReadBytes, RecordingReader } from "@nexusfall/shared/recording/file-reader";
import type { Source } from "./source.ts";

/** A file of the visitor's own. It is read a segment at a time, and never leaves the page. */
export async function openFile(file: Blob): Promise<Source> {
  const read: ReadBytes = async (offset, length) => {
    const bytes = await file
      .slice(offset, offset + length)
      .arrayBuffer()
      .catch(() => Promise.reject(new RecordingError("notOurs", "it cannot be read")));
    return new Uint8Array(bytes);
  };
  const reader = await RecordingReader.open(read, file.size);
  const { index } = reader;
  const damage = await reader.readWhatIsSound(read, file.size);
  const fault = damage ?? (index.ending ? null : new RecordingError("truncated", "it has no ending"));
  if (index.segments.length === 0) throw fault ?? new RecordingError("damaged", "it has no segments");
  return {
    index,
    isRunning: false,
    isShared: false,
    fault,
    trouble: null,
    chunk: (number) => reader.segment(read, number),
  };
}
