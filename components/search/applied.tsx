import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { PHONE } from '@/components/ui/screens';
import { regionName } from '@/lib/domain/regions';
import type { Query } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { listAddress } from '@/lib/web/paging';
import { ALL_LINES } from './filters';

const PATH = '/opportunityCheck';
const SHOWN = 6;
const CLEAR_FORM = 'clear-recent';

const LOOK = {
  display: 'flex',
  alignItems: 'center',
  flexWrap: 'wrap',
  gap: '4px 6px',
  fontSize: 13,
  color: 'text.secondary',
  '& a': {
    maxWidth: 200,
    px: 1.25,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    lineHeight: '26px',
    borderRadius: 4,
    color: 'text.primary',
    bgcolor: 'background.default',
    [PHONE]: { lineHeight: '34px' },
  },
  '& a + span': { ml: 1.5 },
  '& button': { minWidth: 0, minHeight: 0, py: 0 },
};

interface AppliedProps {
  query: Query;
  synonyms: string[];
  /** The region that applies only because it is the user's default. */
  defaultRegion: string | null;
}

/** What the search added by itself, each with a link that takes it away; and before a search, words to start from. */
export async function Applied({ query, synonyms, defaultRegion }: AppliedProps): Promise<ReactNode> {
  const t = await getTranslations('search');
  const chip = (name: string, changes: Query): ReactNode => (
    <Link key={name} href={listAddress(PATH, { ...query, ...changes }, {})} aria-label={t('remove', { name })}>
      {name} ×
    </Link>
  );
  if (query.keyword && synonyms.length === 0) return null;
  return (
    <Box sx={LOOK}>
      {defaultRegion && <span>{t('defaultRegion')}</span>}
      {defaultRegion && chip(regionName(defaultRegion), { region: undefined, keyCode: ALL_LINES })}
      {synonyms.length > 0 && <span>{t('withSynonyms')}</span>}
      {synonyms.map((word) => chip(word, { skipSynonyms: [query.skipSynonyms ?? [], word].flat() }))}
      {!query.keyword && <StartingWords query={query} />}
    </Box>
  );
}

async function StartingWords({ query }: { query: Query }): Promise<ReactNode> {
  const [t, recent] = await Promise.all([getTranslations('search'), call('GET /workbenches/search/recent')]);
  const lines = recent.length > 0 ? [] : await call('GET /workbenches/subjectKeyWord/getAllKeyWord');
  const words = [...recent, ...lines.flatMap(({ words }) => words[0] ?? [])].slice(0, SHOWN);
  if (words.length === 0) return null;
  return (
    <>
      <span>{t(recent.length > 0 ? 'recent' : 'tryWords')}</span>
      {words.map((keyword) => (
        <Link key={keyword} href={listAddress(PATH, query, { keyword })}>
          {keyword}
        </Link>
      ))}
      {recent.length > 0 && (
        <Button type="submit" form={CLEAR_FORM} size="small">
          {t('clearRecent')}
        </Button>
      )}
    </>
  );
}

/** The button that sends it stands among the filters, and HTML allows no form inside another. */
export function ClearRecentForm(): ReactNode {
  return (
    <div hidden>
      <Form id={CLEAR_FORM} route="DELETE /workbenches/search/recent" submit="" />
    </div>
  );
}
