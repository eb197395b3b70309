import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import type { Page } from '@/lib/contract/paging';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';
import styles from './search.pcss';

type Listed = Page<{ id: string }>;

/** The notice that `notice` in the address names. A step over the page's edge cannot know its id. */
export function noticeInPane(asked: string | undefined, { rows }: Listed): string | undefined {
  return asked === 'first' ? rows[0]?.id : asked === 'last' ? rows.at(-1)?.id : asked;
}

interface PaneProps {
  id: string;
  path: string;
  /** The list's own. */
  query: Query;
  page: Listed;
  children: ReactNode;
}

/** A notice beside its list, with the ways to its neighbours. */
export function Pane({ id, path, query, page: { rows, pageNo, pageSize, totalPage }, children }: PaneProps): ReactNode {
  const t = useTranslations('search.pane');
  const at = rows.findIndex((row) => row.id === id);
  const addressOf = (changes: object): string => path + toQuery({ ...query, pageNo, pageSize, ...changes });

  function step(name: 'previous' | 'next', by: number): ReactNode {
    const notice = rows[at + by]?.id;
    const isEnd = !notice && (pageNo + by < 1 || pageNo + by > totalPage);
    const href = addressOf(notice ? { notice } : { pageNo: pageNo + by, notice: by > 0 ? 'first' : 'last' });
    return (
      !isEnd && (
        <Link href={href} moves="step" data-pane={name}>
          <Icon name={by > 0 ? 'Down' : 'Up'} size={12} />
          {t(name)}
        </Link>
      )
    );
  }
  return (
    <aside key={id} className={styles.pane} aria-label={t('label')} data-in-pane tabIndex={0}>
      <div className={styles.steps}>
        {step('previous', -1)}
        {step('next', 1)}
        <Link href={`/bidsDetails/${id}${toQuery({ keyword: query.keyword })}`} className={styles.whole}>
          <Icon name="Fullscreen" size={14} />
          {t('whole')}
        </Link>
        <Link href={addressOf({})} moves="stay" data-pane="close">
          <Icon name="Close" size={12} />
          {t('close')}
        </Link>
      </div>
      {children}
    </aside>
  );
}
