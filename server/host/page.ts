import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { PAGE_NAMES } from "@nexusfall/shared/protocol/pages";
import type { Request, RequestHandler } from "express";
import helmet from "helmet";
import sirv from "sirv";

/** As it stands in the page's `og:image`. */
const PREVIEW = "./preview.jpg";
/** A host and a path that can stand in an attribute as they are. */
const PLAIN_SITE = /^[\w.:[\]/~%-]+$/;
/** One of the page's own addresses, typed without its `#`. */
const LACKS_HASH = new RegExp(`^/(${PAGE_NAMES.join("|")})(/[\\w-]+)?/?$`);

/** The game's host and path. The visitor knows the site's name, and the proxy knows the game's path. */
export function siteOf(request: Request): string {
  return `${request.headers.host}${request.get("X-Forwarded-Prefix")?.replace(/\/$/, "") ?? ""}`;
}

/** Whatever shows a pasted link needs the picture's whole address, which only the request can tell. */
function withPreviewAddress(html: string, request: Request): string {
  const site = siteOf(request);
  const protocol = request.get("X-Forwarded-Proto")?.startsWith("https") ? "https" : "http";
  return PLAIN_SITE.test(site) ? html.replace(PREVIEW, `${protocol}://${site}${PREVIEW.slice(1)}`) : html;
}

/** Serves the built client from its precompressed files. */
export function servePage(folder: string): RequestHandler {
  const serve = sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders(response, path): void {
      const namedByHash = path.startsWith("/assets/");
      response.setHeader("Cache-Control", namedByHash ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  const index = join(folder, "index.html");
  const html = existsSync(index) && readFileSync(index, "utf8");
  return (request, response, next) => {
    if (html && request.path === "/") {
      response.set("Cache-Control", "no-cache").send(withPreviewAddress(html, request));
      return;
    }
    if (LACKS_HASH.test(request.path)) {
      // Relative, since the game may be under any path.
      response.redirect(`./${"../".repeat(request.path.split("/").length - 2)}#${request.url}`);
      return;
    }
    // sirv throws on a range that runs backwards, and no file here is large enough to need one.
    delete request.headers.range;
    // Nor does it close the file of a download that is given up, or expect one to be unreadable.
    response.once("pipe", (file: Readable) => {
      request.once("close", () => file.destroy());
      file.once("error", () => response.destroy());
    });
    serve(request, response, next);
  };
}

export function securityHeaders(): RequestHandler {
  return helmet({
    // Helmet's own policy upgrades every request to HTTPS, which breaks a game on a LAN.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Over plain HTTP, browsers ignore these three or warn of them. The proxy adds the first with HTTPS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
