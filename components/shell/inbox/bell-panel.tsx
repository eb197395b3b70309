import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useFailureText } from '@/components/ui/wording/use-failure-text';
import type { InboxCounts } from '@/lib/contract/inbox';
import { INBOX_TABS, type InboxTab } from '@/lib/domain/inbox';
import { usePageEvent } from '@/lib/web/events';
import { useCall } from '@/lib/web/use-call';
import { InboxLine, markRead } from './item';

export default function BellPanel({ counts }: { counts: InboxCounts | undefined }): ReactNode {
  const t = useTranslations('shell.inbox');
  const failureText = useFailureText();
  const [chosen, setChosen] = useState<InboxTab>();
  const tab = chosen ?? INBOX_TABS.find((name) => counts?.[name]) ?? 'notices';
  const { data, error, mutate } = useCall('GET /inbox/page', { tab }, { dedupingInterval: 0 });
  usePageEvent('inboxChanged', () => void mutate());
  function readAll(): void {
    setChosen(tab);
    void markRead({ tab });
  }
  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Tabs value={tab} onChange={(_event, name: InboxTab) => setChosen(name)} aria-label={t('title')}>
          {INBOX_TABS.map((name) => (
            <Tab
              key={name}
              value={name}
              label={t(`tabs.${name}`, { count: counts?.[name] ?? 0 })}
              sx={{ minWidth: 0, px: 1.5 }}
            />
          ))}
        </Tabs>
        {tab !== 'todos' && Boolean(counts?.[tab]) && (
          <Button size="small" onClick={readAll}>
            {t('readAll')}
          </Button>
        )}
      </Box>
      <Box role="tabpanel" sx={{ maxHeight: 'min(380px, 60vh)', overflowY: 'auto' }}>
        {data?.rows.length ? (
          <Box component="ul" sx={{ m: 0, p: 0 }}>
            {data.rows.map((item) => (
              <InboxLine key={item.id} item={item} />
            ))}
          </Box>
        ) : (
          <Box
            sx={{ px: 2, py: 5, textAlign: 'center', color: 'text.secondary', borderBottom: 1, borderColor: 'divider' }}
          >
            {error ? failureText(error) : t(data ? `empty.${tab}` : 'loading')}
          </Box>
        )}
      </Box>
    </>
  );
}
