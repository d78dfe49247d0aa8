import type { Readable } from "node:stream";
import type { RequestHandler } from "express";
import helmet from "helmet";
import sirv from "sirv";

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
  return (request, response, next) => {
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
