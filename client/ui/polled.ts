import { computed, signal } from "@preact/signals";

const refreshes = signal(0);

/** Has every `polled` value read again. The app calls this a few times a second. */
export function refreshPolled(): void {
  refreshes.value++;
}

/**
 * Lets a component follow something that is not a signal, such as the server's state, which changes in place.
 * The component renders again when `read` gives a different value: with a new array or object, at every refresh.
 */
export function polled<Value>(read: () => Value): Value {
  return computed(() => {
    void refreshes.value;
    return read();
  }).value;
}
