import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import type { Page } from '@/lib/contract/paging';
import type { Reply } from '@/lib/web/replies';

export const ROWS_SHOWN = 5;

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
  empty: string;
  /** Stands under the rows. */
  after?: ReactNode;
}

const LOOK = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { py: 1, borderTop: 1, borderColor: 'divider' },
  '& > li:last-of-type': { pb: 0 },
  '& > li > a': {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: { xs: 2, sm: 1 },
    overflow: 'hidden',
    color: 'text.primary',
    fontWeight: 500,
    '&.read': { color: 'text.secondary', fontWeight: 400 },
  },
  '& > li > div': {
    display: 'flex',
    alignItems: 'center',
    flexWrap: 'wrap',
    gap: '2px 10px',
    mt: 0.5,
    fontSize: 13,
    color: 'text.secondary',
  },
  '& > li > div a': { color: 'inherit', '&:hover': { color: 'primary.main' } },
  '& > li > div > :empty': { display: 'none' },
  '& .stacked': { display: 'flex', gap: 0.5 },
};

/** The first rows of a list, with the way to all of it. */
export function Section<Row>({ title, href, reply, entryOf, empty, after }: SectionProps<Row>): ReactNode {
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
  const entries = rows.map(entryOf);
  const all = <Link href={href}>{t('allOf', { count: totalRows, more: totalCapped ? '+' : '' })}</Link>;
  return (
    <Panel title={title} actions={entries.length > 0 && all}>
      {entries.length === 0 ? (
        <Box sx={{ color: 'text.secondary' }}>{empty}</Box>
      ) : (
        <Box component="ul" sx={LOOK}>
          {entries.map((entry, at) => (
            <li key={at}>
              <Link href={entry.href} title={entry.title} className={entry.read ? 'read' : undefined}>
                {entry.title}
              </Link>
              <div>{entry.details.map((detail, place) => detail && <div key={place}>{detail}</div>)}</div>
            </li>
          ))}
        </Box>
      )}
      {after}
    </Panel>
  );
}
