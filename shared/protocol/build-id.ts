declare const __BUILD_ID__: string | undefined;

/** A hash of the shared code, set by the build. Empty when running from source, which matches any build. */
export const BUILD_ID: string = typeof __BUILD_ID__ === "string" ? __BUILD_ID__ : "";
