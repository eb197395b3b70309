import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { fileReply } from './file-reply';
import { MEGABYTE, saveFile, type StoredFile } from '@/lib/backend/platform/files/store';

const SIZE = 2 * MEGABYTE + 10;
const BYTES = Buffer.alloc(SIZE, 'seventeen letters');

describeOnBothDatabases('parts of a file', (dialect) => {
  const { workbench } = sharedWorkbench(dialect);
  let file: StoredFile;
  const ask = (range: string) => fileReply({ db: workbench.db, range }, file, true);
  beforeAll(async () => {
    file = await saveFile(workbench, { name: '踏勘.mp4', ownerId: null, maxBytes: SIZE }, [BYTES]);
  });

  test.each([
    ['bytes=0-1', 0, 1],
    [`bytes=${MEGABYTE - 3}-${2 * MEGABYTE}`, MEGABYTE - 3, 2 * MEGABYTE],
    [`bytes=${MEGABYTE}-`, MEGABYTE, SIZE - 1],
    ['bytes=5-99999999999', 5, SIZE - 1],
    ['bytes=-20', SIZE - 20, SIZE - 1],
  ])('%s gives just those bytes', async (range, first, last) => {
    const reply = await ask(range);
    expect([reply.status, reply.headers.get('content-range')]).toEqual([206, `bytes ${first}-${last}/${SIZE}`]);
    expect(Buffer.from(await reply.arrayBuffer()).equals(BYTES.subarray(first, last + 1))).toBe(true);
  });

  test.each(['', 'bytes=-', 'bytes=9-3', 'bytes=0-1,5-6', 'pages=1-2'])('"%s" gives the whole file', async (range) => {
    const reply = await ask(range);
    expect([reply.status, (await reply.arrayBuffer()).byteLength]).toEqual([200, SIZE]);
  });

  test('a part past the end is refused', async () => {
    expect((await ask(`bytes=${SIZE}-`)).status).toBe(416);
  });
});
