import Button from '@mui/material/Button';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LinkChip } from '@/components/ui/chips';
import { Form } from '@/components/ui/form/form';
import { regionName } from '@/lib/domain/regions';
import type { Query } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { listAddress } from '@/lib/web/paging';
import styles from './search.pcss';

const PATH = '/opportunityCheck';
const SHOWN = 6;
const CLEAR_FORM = 'clear-recent';

interface AppliedProps {
  query: Query;
  synonyms: string[];
  /** The user has asked for nothing yet. */
  isBare: boolean;
  /** The region that applies only because it is the user's default. */
  defaultRegion: string | null;
}

/** What the search added by itself, with links that take its words away; and before a search, words to start from. */
export async function Applied({ query, synonyms, defaultRegion, isBare }: AppliedProps): Promise<ReactNode> {
  const t = await getTranslations('search');
  const chip = (name: string, changes: Query): ReactNode => (
    <LinkChip
      key={name}
      href={listAddress(PATH, { ...query, ...changes }, {})}
      aria-label={t('remove', { name })}
      label={`${name} ×`}
    />
  );
  if (query.keyword && synonyms.length === 0) return null;
  return (
    <div className={styles.applied}>
      {defaultRegion && <span>{t('defaultRegion', { name: regionName(defaultRegion) })}</span>}
      {synonyms.length > 0 && <span>{t('withSynonyms')}</span>}
      {synonyms.map((word) => chip(word, { skipSynonyms: [query.skipSynonyms ?? [], word].flat() }))}
      {isBare && <StartingWords query={query} />}
    </div>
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
        <LinkChip key={keyword} href={listAddress(PATH, query, { keyword })} label={keyword} />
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
  return <Form id={CLEAR_FORM} route="DELETE /workbenches/search/recent" />;
}
