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

/** Leads to the other lots, or to the notice's page, which lists its project's notices. */
function FoldedTag({ row: { id, folded = 0, lotsOf } }: { row: ListedNotice }): ReactNode {
  const t = useTranslations('search');
  const lots = lotsOf && `/opportunityCheck${toQuery({ keyword: lotsOf.slice(0, LONGEST_KEYWORD), scope: 'title' })}`;
  return (
    <Link href={lots || `/bidsDetails/${id}`} tabIndex={lots ? undefined : -1}>
      <Tag>{t('folded', { count: folded })}</Tag>
    </Link>
  );
}

/** The title, and under it the passage that the search found, or else the sources of a notice with reposts. */
export function TitleCell({ row, keyword }: { row: ListedNotice; keyword: string }): ReactNode {
  const t = useTranslations();
  const { id, title, snippet, sample, copies } = row;
  const words = searchWords(keyword);
  const isReposted = copies.length > 0;
  const tags = [
    sample && <SampleTag key="sample" />,
    row.containsIct && <ContainsIctTag key="ict" />,
    row.stray && <Tag key="stray">{t('search.stray')}</Tag>,
    !!row.folded && <FoldedTag key="folded" row={row} />,
    isReposted && (
      <span key="sources" title={sourcesOf(row)}>
        <Tag>{t('project.sourceCount', { count: copies.length + 1 })}</Tag>
      </span>
    ),
  ];
  return (
    <>
      <div className="two-lines">
        {tags.flatMap((tag) => (tag ? [tag, ' '] : []))}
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
