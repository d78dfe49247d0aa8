/** A phone that is only watched, or played by gamepad, would otherwise dim and lock. */
export function keepScreenAwake(signal: AbortSignal): void {
  const hold = async (): Promise<void> => {
    // Absent on a plain HTTP page, and refused while the tab is hidden or the battery is low.
    const lock = await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) void lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  void hold();
  document.addEventListener("visibilitychange", hold, { signal });
}
