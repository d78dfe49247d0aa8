import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePorts } from "../../../integration/testing/free-ports.ts";
import { scratchFolder } from "./common.ts";

/** nginx on loopback before a server, with the cache that docs/recordings.md shows. Null without an nginx on the path. */
export async function startCachingProxy(upstream: string): Promise<{ url: string; stop(): void } | null> {
  const folder = scratchFolder();
  const [port] = await freePorts(1);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events { worker_connections 8192; }
    http {
      access_log off; sendfile on; ${temporary.join(" ")}
      proxy_cache_path cache keys_zone=replays:10m max_size=1g;
      server {
        listen 127.0.0.1:${port};
        location /replays/ { proxy_pass ${upstream}; proxy_cache replays; proxy_cache_lock on; }
      }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  if (!(await once(nginx, "spawn").catch(() => null))) return null;
  const stop = (): void => void nginx.kill();
  process.once("exit", stop);
  await sleep(500);
  return { url: `http://127.0.0.1:${port}`, stop };
}
