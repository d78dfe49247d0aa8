import { FILE_ENDING, filePath } from "@nexusfall/shared/recording/addresses";
import type { Header } from "@nexusfall/shared/recording/header";
import { saveAddress } from "../ui/files.ts";
import { addressOf } from "./download.ts";

export function saveRecording({
  id,
  mode,
  size,
  startedAt,
}: Pick<Header, "id" | "mode" | "size" | "startedAt">): void {
  saveAddress(
    addressOf(filePath(id)),
    `${startedAt.slice(0, 10)}-${mode}-${size}-${id.slice(0, 6)}${FILE_ENDING}`,
  );
}
