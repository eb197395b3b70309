import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Row } from '@/components/ui/row';
import { PROVINCES, regionChildren, shortRegionName, type Region } from '@/lib/domain/regions';

/** A list with nothing in it. An address with no `regions` at all means those that are already ours. */
const NONE = ',';

/** Each region is a link to the page with that region chosen or dropped, so the choice needs no script. */
export function RegionPicker({ chosen }: { chosen: string[] }): ReactNode {
  const t = useTranslations('sources.setup');
  const isOn = (code: string): boolean => chosen.some((region) => region.startsWith(code));
  function toggled(code: string): string[] {
    const others = chosen.filter((region) => !region.startsWith(code) && !code.startsWith(region));
    if (!isOn(code)) return [...others, code];
    // Without its last city, a province counts whole again.
    const province = code.slice(0, 2);
    return code === province || others.some((region) => region.startsWith(province)) ? others : [...others, province];
  }
  const chips = (regions: Region[]): ReactNode => (
    <Row>
      {regions.map(({ code, name }) => (
        <Button
          key={code}
          href={`/sources/setup?regions=${toggled(code).join() || NONE}`}
          size="small"
          variant={isOn(code) ? 'contained' : 'outlined'}
          color={isOn(code) ? 'primary' : 'inherit'}
          aria-current={isOn(code) || undefined}
        >
          {shortRegionName(name)}
        </Button>
      ))}
    </Row>
  );
  return (
    <Box sx={{ display: 'grid', gap: 1.5, '& .MuiButton-outlined': { borderColor: 'divider', fontWeight: 400 } }}>
      <Box sx={{ color: 'text.secondary' }}>{t('regionsText')}</Box>
      {chips(PROVINCES.filter(({ code }) => regionChildren(code).length > 0))}
      {PROVINCES.filter(({ code }) => isOn(code)).map(({ code, shortName }) => (
        <div key={code}>
          <Box sx={{ mb: 0.75, color: 'text.secondary' }}>{t('cities', { province: shortName })}</Box>
          {chips(regionChildren(code))}
        </div>
      ))}
    </Box>
  );
}
