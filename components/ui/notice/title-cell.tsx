import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ListedNotice } from '@/lib/contract/notices';
import { toQuery } from '@/lib/domain/route';
import { LONGEST_KEYWORD, searchWords } from '@/lib/domain/search-text';
import { Highlight } from '../highlight';
import { Link } from '../link';
import { Tag } from '../tag';
import { ContainsIctTag, SampleTag } from './tags';

/** Every site that published the notice. */
export function sourcesOf(row: ListedNotice): string {
  return [row, ...row.copies].flatMap(({ source }) => source ?? []).join(' · ');
}

/** The title, and under it the passage that the search found, or else the sources of a notice with reposts. */
export function TitleCell({ row, keyword }: { row: ListedNotice; keyword: string }): ReactNode {
  const t = useTranslations();
  const { id, title, snippet, sample, copies } = row;
  const words = searchWords(keyword);
  const isReposted = copies.length > 0;
  return (
    <>
      <div className="two-lines">
        {sample && <SampleTag />} {row.containsIct && <ContainsIctTag />} {row.stray && <Tag>{t('search.stray')}</Tag>}{' '}
        {!!row.folded && <Tag>{t('search.folded', { count: row.folded })}</Tag>}{' '}
        {isReposted && (
          <span title={sourcesOf(row)}>
            <Tag>{t('project.sourceCount', { count: copies.length + 1 })}</Tag>{' '}
          </span>
        )}
        <Link
          href={`/bidsDetails/${id}${toQuery({ keyword: keyword.slice(0, LONGEST_KEYWORD) })}`}
          title={title}
          className={row.read ? 'read' : undefined}
        >
          <Highlight text={title} words={words} />
        </Link>
      </div>
      {(snippet || isReposted) && (
        <small>{snippet ? <Highlight text={snippet} words={words} /> : sourcesOf(row)}</small>
      )}
    </>
  );
}
