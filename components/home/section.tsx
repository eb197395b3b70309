import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import type { Page } from '@/lib/contract/paging';
import type { Reply } from '@/lib/web/replies';
import styles from './home.pcss';

export interface Entry {
  href: string;
  title: string;
  read?: boolean;
  /** Tags and short facts, in a line under the title. */
  details: ReactNode[];
}

interface SectionProps<Row> {
  title: string;
  /** The list that it shows the head of. */
  href: string;
  reply: Reply<Page<Row>>;
  entryOf(row: Row): Entry;
  /** Stands under the rows. */
  after?: ReactNode;
}

/** The first rows of a list, with the way to all of it. An empty one takes no room. */
export function Section<Row>({ title, href, reply, entryOf, after }: SectionProps<Row>): ReactNode {
  const t = useTranslations('home');
  // One call that fails must neither take the page down nor pass for a quiet day.
  if (!reply.success) {
    return (
      <Panel title={title}>
        <Note severity="warning">{reply.message || t('notLoaded')}</Note>
      </Panel>
    );
  }
  const { rows, totalRows, totalCapped } = reply.data;
  if (rows.length === 0) return null;
  const entries = rows.map(entryOf);
  const all = <Link href={href}>{t('allOf', { count: totalRows, more: totalCapped ? '+' : '' })}</Link>;
  return (
    <Panel title={title} actions={all}>
      <ul className={styles.entries}>
        {entries.map((entry, at) => (
          <li key={at}>
            <Link href={entry.href} data-read={entry.read || undefined}>
              {entry.title}
            </Link>
            <div>{entry.details.map((detail, place) => detail && <div key={place}>{detail}</div>)}</div>
          </li>
        ))}
      </ul>
      {after}
    </Panel>
  );
}
