import { hasShared } from './real-data';

export * from './real-data';

/**
 * `describe`, or a skip that says why when the real data is absent. CI must hold the scores, so there it fails instead.
 * Read files inside its tests, not its body.
 */
export function describeWithShared(name: string, body: () => void) {
  if (hasShared) describe(name, body);
  else if (process.env.CI) test(name, () => Promise.reject(new Error('CI needs the real data in ../shared')));
  else describe.skip(`${name} (skipped: no real data in ../shared)`, body);
}
