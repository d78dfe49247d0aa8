/** A phone that is only watched, or played by gamepad, would otherwise dim and lock. */
export function keepScreenAwake(signal: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;
  const hold = async (): Promise<void> => {
    if (isAsking || lock?.released === false) return;
    isAsking = true;
    // Absent on a plain HTTP page, and refused while the tab is hidden or the battery is low.
    lock = await navigator.wakeLock?.request().catch(() => undefined);
    isAsking = false;
    if (signal.aborted) void lock?.release();
  };
  void hold();
  // WebKit grants the first lock only after a gesture.
  for (const type of ["visibilitychange", "pointerup", "keydown"])
    document.addEventListener(type, hold, { signal });
  signal.addEventListener("abort", () => lock?.release());
}
