import { styled } from '@mui/material/styles';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Dropdown } from '@/components/ui/dropdown';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { PHONE } from '@/components/ui/screens';
import type { InboxCounts } from '@/lib/contract/inbox';
import { MINUTE } from '@/lib/domain/time';
import { usePageEvent } from '@/lib/web/events';
import { useCall } from '@/lib/web/use-call';
import { useLazy } from '../use-lazy';

const Popover = styled(Dropdown)(({ theme: { palette } }) => ({
  '& .count': {
    position: 'absolute',
    top: 'calc(50% - 17px)',
    left: '50%',
    minWidth: 16,
    padding: '0 4px',
    borderRadius: 8,
    fontSize: 11,
    lineHeight: '16px',
    textAlign: 'center',
    color: '#fff',
    background: palette.error.main,
  },
  '& > div': { width: 360, [PHONE]: { position: 'fixed', inset: '48px 8px auto', width: 'auto' } },
  '& > div > a': { justifyContent: 'center' },
}));

export function Bell({ unread }: { unread: InboxCounts | undefined }): ReactNode {
  const t = useTranslations('shell.inbox');
  const [Panel, load] = useLazy(() => import('./bell-panel'));
  const [isOpen, setOpen] = useState(false);
  const { data: counts, mutate } = useCall('GET /inbox/unread', {}, { fallbackData: unread, refreshInterval: MINUTE });
  // A refreshed page brings newer counts than the last poll did.
  useEffect(() => void (unread && mutate(unread, { revalidate: false })), [unread, mutate]);
  usePageEvent('inboxChanged', () => void mutate());
  const count = Object.values(counts ?? {}).reduce<number>((sum, ofTab) => sum + Number(ofTab), 0);

  function onToggle(open: boolean): void {
    setOpen(open);
    if (!open) return;
    load();
    void mutate();
  }
  const label = (
    <>
      <Icon name="Bell" size={18} />
      {count > 0 && <span className="count">{count > 99 ? '99+' : count}</span>}
    </>
  );
  return (
    <Popover label={label} name={t('bell', { count })} onToggle={onToggle}>
      {Panel && isOpen && <Panel counts={counts} />}
      <Link href="/inbox">{t('all')}</Link>
    </Popover>
  );
}
