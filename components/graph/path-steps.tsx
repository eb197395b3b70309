import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { Link } from '@/components/ui/link';
import { PHONE } from '@/components/ui/screens';
import { PartyTags, TieTag } from '@/components/ui/ties';
import type { Party, Path, Tie } from '@/lib/contract/graph';
import { LONGEST_PATH, reversed } from '@/lib/domain/ties';
import type { Query } from '@/lib/web/addresses';
import { lotsAddress, useFigures } from './figures';

const LOOK = {
  display: 'flex',
  alignItems: 'center',
  flexWrap: 'wrap',
  gap: 1,
  m: 0,
  p: 0,
  listStyle: 'none',
  '& .company-box': { px: 1.5, py: 1, border: 1, borderColor: 'divider', borderRadius: 1, '& a': { color: 'inherit' } },
  '& .step': { display: 'flex', alignItems: 'center', gap: 1, fontSize: 13, '&::after': { content: '"→"' } },
  [PHONE]: { display: 'grid', '& .step': { pl: 2, '&::after': { content: '"↓"', order: -1 } } },
};

/** The same path, leading from the company back to where it started. */
export function outwards({ from, ties }: Path): Tie[] {
  return from ? ties.map((tie, at) => ({ ...reversed(tie), company: ties[at - 1]?.company ?? from })).reverse() : [];
}

export function PathSteps({ path, filter, maySetUs }: { path: Path; filter: Query; maySetUs: boolean }): ReactNode {
  const t = useTranslations('graph.path');
  const { brief } = useFigures();
  const { from, ties, outcome } = path;
  if (!from) {
    return (
      <Box component="p" sx={{ m: 0, color: 'text.secondary' }}>
        {outcome !== 'found' && t(outcome, { steps: LONGEST_PATH })}{' '}
        {outcome === 'nobody' && maySetUs && <Link href="/ourCompanies">{t('setUs')}</Link>}
      </Box>
    );
  }
  const box = (company: Party): ReactNode => (
    <li key={company.id} className="company-box">
      <CompanyLink {...company} /> <PartyTags {...company} />
    </li>
  );
  return (
    <Box component="ol" aria-label={t('title')} sx={LOOK}>
      {box(from)}
      {ties.flatMap((tie, at) => [
        <li key={at} className="step">
          <TieTag kind={tie.kind} />
          <Link href={lotsAddress({ owner: ties[at - 1]?.company ?? from, tie }, { ...filter, branches: undefined })}>
            {brief(tie)}
          </Link>
        </li>,
        box(tie.company),
      ])}
    </Box>
  );
}
