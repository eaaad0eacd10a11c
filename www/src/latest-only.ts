/** Runs one task at a time. Of the arguments that arrive meanwhile, only the newest gets its turn. */
export function latestOnly<T>(task: (argument: T) => Promise<void>): (argument: T) => void {
  let next: [T] | undefined;
  let running = false;
  return async (argument) => {
    next = [argument];
    if (running) return;
    running = true;
    while (next) {
      const [newest] = next;
      next = undefined;
      await task(newest).catch(reportError);
    }
    running = false;
  };
}
