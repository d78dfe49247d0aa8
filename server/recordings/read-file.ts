import { open } from "node:fs/promises";
import type { ReadBytes } from "@nexusfall/shared/recording/file-reader";

/** Keeps a file open for as long as `use` takes. */
export async function readingFile<Result>(
  path: string,
  use: (read: ReadBytes, size: number) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    const read: ReadBytes = async (offset, length) => {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafeSlow(length), 0, length, offset);
      return buffer.subarray(0, bytesRead);
    };
    return await use(read, (await file.stat()).size);
  } finally {
    await file.close();
  }
}

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR";
}
