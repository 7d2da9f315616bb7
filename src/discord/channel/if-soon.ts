/** How long a line waits for its avatar. */
const WAIT_MS = 2000;

/** What some work gives, or nothing if it fails or is slow. Slow work carries on. */
export function ifSoon<T>(work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), WAIT_MS);
    void work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
