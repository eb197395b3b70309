import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Dropdown } from '@/components/ui/dropdown';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import type { InboxCounts } from '@/lib/contract/inbox';
import { MINUTE } from '@/lib/domain/time';
import { sendFromBrowser } from '@/lib/web/client';
import { usePageEvent } from '@/lib/web/events';
import { useLazy } from '../use-lazy';

export function Bell({ unread }: { unread: InboxCounts | undefined }): ReactNode {
  const t = useTranslations('shell.inbox');
  const [Panel, load] = useLazy(() => import('./bell-panel'));
  const [isOpen, setOpen] = useState(false);
  const [counts, askAgain] = useUnread(unread);
  const count = Object.values(counts ?? {}).reduce<number>((sum, ofTab) => sum + Number(ofTab), 0);

  function onToggle(open: boolean): void {
    setOpen(open);
    if (!open) return;
    load();
    askAgain();
  }
  const label = (
    <>
      <Icon name="Bell" size={18} />
      {count > 0 && <span className="count">{count > 99 ? '99+' : count}</span>}
    </>
  );
  return (
    <Dropdown className="bell" label={label} name={t('bell', { count })} onToggle={onToggle}>
      {Panel && isOpen && <Panel counts={counts} />}
      <Link href="/inbox">{t('all')}</Link>
    </Dropdown>
  );
}

/** It does without SWR, which no page should have to download before its first use. */
function useUnread(rendered: InboxCounts | undefined): [InboxCounts | undefined, () => void] {
  const [polled, setPolled] = useState<{ after: typeof rendered; counts: InboxCounts }>();
  const ask = useCallback(async () => {
    const reply = await sendFromBrowser('GET /inbox/unread', {}, { quiet: true });
    if (reply.success) setPolled({ after: rendered, counts: reply.data });
  }, [rendered]);
  usePageEvent('inboxChanged', ask);
  useEffect(() => {
    const askIfSeen = (): void => void (document.hidden || ask());
    const timer = setInterval(askIfSeen, MINUTE);
    document.addEventListener('visibilitychange', askIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', askIfSeen);
    };
  }, [ask]);
  // A refreshed page brings newer counts than the last poll did.
  return [polled && polled.after === rendered ? polled.counts : rendered, ask];
}
