import { inflateRawSync } from 'node:zlib';
import { pack } from './packing';

test.each([0, 1, 255, 256, 800, 801, 70_000])('%i bytes unpack as any deflated ones do', (length) => {
  const bytes = Buffer.from(Array.from({ length }, (_, at) => at % 251));
  expect(inflateRawSync(pack(bytes)).equals(bytes)).toBe(true);
});
