import { SECOND } from '@/lib/domain/time';
import { millisecondsOf, shown } from './support/figures';
import { MEILISEARCH, withMeilisearch } from './support/meilisearch';
import { OUR_COMMAND, releaseCommand } from './support/release';
import { corpusFile, corpusStore, IS_SHORT, LARGE, runCommand, withScratchStore, type Store } from './support/stores';
import { headline } from './support/table';
import { allNoticeTexts } from './support/texts';

/** One round of the corpus, which no store holds yet. */
const ROWS = IS_SHORT ? 5_000 : 22_652;

const rateOf = async (work: () => Promise<unknown>): Promise<number> => (ROWS * SECOND) / (await millisecondsOf(work));

/** From the command's start to its end, a new store's migrations included. */
function importRate(command: string, store: Store, file: string): Promise<number> {
  return rateOf(() => runCommand(command, store, 'import', file));
}

async function besidePeer(own: number, store: Store): Promise<void> {
  const texts = await allNoticeTexts(store);
  const other = await withMeilisearch((peer) => rateOf(() => peer.add(texts)));
  headline('importBesidePeer', own / other, shown(own), shown(other));
}

export async function run(): Promise<void> {
  const file = corpusFile(LARGE, LARGE + ROWS);
  const own = await withScratchStore(null, async (store) => {
    const rate = await importRate(OUR_COMMAND, store, file);
    if (MEILISEARCH) await besidePeer(rate, store);
    return rate;
  });
  if (IS_SHORT) return console.log(`${shown(own)} notices a second`);
  const release = releaseCommand();
  const before = await withScratchStore(null, (store) => importRate(release, store, file));
  headline('importBesideRelease', own / before, shown(own), shown(before));
  const late = await withScratchStore(await corpusStore(LARGE), (store) => importRate(OUR_COMMAND, store, file));
  headline('importLate', late / own, shown(late), shown(own));
}
