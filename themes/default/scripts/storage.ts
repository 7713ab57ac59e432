/** Undefined if it throws, as storage does when it is full or forbidden. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
