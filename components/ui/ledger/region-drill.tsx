import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Measure, Totals } from '@/lib/contract/ledger-query';
import { noteOf, tileFigure, unitOf, valueOf } from '@/lib/domain/ledger-figures';
import { regionChildren, regionName, regionPath, shortRegionName } from '@/lib/domain/regions';
import { Chips } from '../chips';
import { Link } from '../link';
import type { Translate } from '../page/define-page';
import { Panel } from '../panel';
import { RegionTiles } from '../region-tiles';

type Figures = Totals & { code: string | null };

interface RegionDrillProps {
  t: Translate;
  title: string;
  measure: Measure;
  /** The reader's choice, as it stands in the address. */
  place: string | undefined;
  /** The totals one level under a place, or under the whole country. */
  load(place?: string): Promise<Figures[]>;
  /** This page, at another place. */
  pageAt(place?: string): string;
  lotsIn(place?: string): string;
}

const isDivided = (code: string): boolean => regionChildren(code).length > 0;

const isPlaced = (regions: Figures[]): boolean => regions.some(({ code }) => code !== null);

/** The way down through the levels at which all lots lie in one region, as nobody has a choice to make there. */
async function firstFork(load: RegionDrillProps['load'], place?: string): Promise<[string | undefined, Figures[]]> {
  const regions = await load(place);
  const only = regions.length === 1 ? regions[0]?.code : null;
  const below = only && isDivided(only) ? await firstFork(load, only) : null;
  return below && isPlaced(below[1]) ? below : [place, regions];
}

/** One company's lots as tiles that lead from province to city to county, and from there to the lots. */
export async function RegionDrill({
  t,
  title,
  measure: wanted,
  load,
  pageAt,
  lotsIn,
  ...props
}: RegionDrillProps): Promise<ReactNode> {
  const [top = '', atTop] = await firstFork(load);
  const chosen = props.place?.startsWith(top) && isDivided(props.place) ? props.place : '';
  const place = chosen || top;
  const regions = place === top ? atTop : await load(place);
  if (!isPlaced(atTop)) return null;
  const measure = regions.every(({ amount }) => amount === null) ? 'lots' : wanted;
  const drill = (code: string): string => `${pageAt(code || undefined)}#regions`;
  const tiles = regionChildren(place || null).map(({ code, name }) => {
    const totals = regions.find((region) => region.code === code);
    const tile = { code, name: place ? name : shortRegionName(name), value: null, figure: '' };
    if (!totals) return tile;
    const value = valueOf(totals, measure);
    const href = isDivided(code) ? drill(code) : lotsIn(code);
    return { ...tile, value, href, figure: tileFigure(value), note: noteOf(t, totals, measure) };
  });
  const steps = [{ code: '', name: t('reports.wholeCountry') }, ...regionPath(place)]
    .filter(({ code }) => code.length >= top.length)
    .map(({ code, name }) => ({ label: name, href: drill(code), current: code === place }));
  const lots = regions.reduce((sum, region) => sum + region.lots, 0);
  const unplaced = regions.find(({ code }) => code === null)?.lots;
  const all = t('statistics.regions.lotsIn', { lots, place: place ? regionName(place) : t('reports.wholeCountry') });
  return (
    <Panel id="regions" title={title} actions={<Link href={lotsIn(place || undefined)}>{all}</Link>}>
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {steps.length > 1 && <Chips label={title} chips={steps} />}
        {isPlaced(regions) && <RegionTiles label={title} tiles={tiles} />}
        <Box sx={{ fontSize: 13, color: 'text.secondary' }}>
          {isPlaced(regions) && t('statistics.regions.hint', { unit: unitOf(t, measure).unit })}{' '}
          {unplaced && t('statistics.regions.unplaced', { lots: unplaced })}
        </Box>
      </Box>
    </Panel>
  );
}
