'use client';

import { styled } from '@mui/material/styles';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { UNSEEN } from '@/components/ui/screens';
import type { InboxItem } from '@/lib/contract/inbox';
import { formatMinute } from '@/lib/domain/time';
import { withinWorkbench } from '@/lib/web/addresses';
import { sendFromBrowser } from '@/lib/web/client';
import { emit } from '@/lib/web/events';

const Line = styled('li')(({ theme: { palette } }) => ({
  position: 'relative',
  listStyle: 'none',
  padding: '10px 12px 10px 26px',
  borderBottom: `1px solid ${palette.divider}`,
  '&:hover': { background: palette.action.hover },
  '& a': { color: 'inherit', '&::after': { content: '""', position: 'absolute', inset: 0 } },
  '& small': { display: 'block', fontSize: 13, color: palette.text.secondary },
  '& .state': UNSEEN,
  '&[data-unread]': {
    '& > :first-of-type:not(small)': { fontWeight: 600 },
    '&::before': {
      content: '""',
      position: 'absolute',
      top: 18,
      left: 12,
      border: `3px solid ${palette.error.main}`,
      borderRadius: 3,
    },
  },
}));

export async function markRead(which: Pick<Partial<InboxItem>, 'id' | 'tab'>): Promise<void> {
  if ((await sendFromBrowser('POST /inbox/read', which)).success) emit('inboxChanged', null);
}

export function InboxLine({ item: { id, tab, title, body, link, createdAt, unread } }: { item: InboxItem }): ReactNode {
  const t = useTranslations('shell.inbox');
  return (
    <Line data-unread={unread || undefined}>
      <div>
        <Link href={link ? withinWorkbench(link) : `/inbox?tab=${tab}`} onClick={() => unread && markRead({ id })}>
          {title}
        </Link>
        {unread && <span className="state">{t('unread')}</span>}
      </div>
      {body && <small>{body}</small>}
      <small>{formatMinute(createdAt)}</small>
    </Line>
  );
}
