import Box from '@mui/material/Box';
import { redirect } from 'next/navigation';
import { InboxLine } from '@/components/shell/inbox/item';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Pager } from '@/components/ui/list/pager';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { TabStrip } from '@/components/ui/tab-strip';
import { INBOX_TABS } from '@/lib/domain/inbox';
import { call } from '@/lib/web/api';
import { listAddress, stepBack } from '@/lib/web/paging';

const path = '/inbox';

export default definePage(path, async ({ query, title, t }) => {
  const counts = await call('GET /inbox/unread');
  const tab = INBOX_TABS.find((name) => name === query.tab) ?? INBOX_TABS.find((name) => counts[name]) ?? 'notices';
  const here = { ...query, tab };
  const page = await call('GET /inbox/page', here);
  const pageBefore = stepBack(page);
  if (pageBefore) redirect(listAddress(path, here, { pageNo: pageBefore }));

  const tabs = (
    <TabStrip aria-label={title}>
      {INBOX_TABS.map((name) => (
        <Link key={name} href={`${path}?tab=${name}`} aria-current={name === tab ? 'page' : undefined}>
          {t(`shell.inbox.tabs.${name}`, { count: counts[name] })}
        </Link>
      ))}
    </TabStrip>
  );
  const actions = (
    <>
      <Link href="/account/settings/notification">{t('inbox.settings')}</Link>
      {tab !== 'todos' && counts[tab] > 0 && (
        <Form
          route="POST /inbox/read"
          values={{ tab }}
          submit={t('shell.inbox.readAll')}
          button={{ variant: 'outlined' }}
          next={query.tab ? undefined : `${path}?tab=${tab}`}
        />
      )}
    </>
  );
  return (
    <Page title={title} actions={actions} extra={tabs}>
      <Panel>
        {page.rows.length === 0 ? (
          <Empty title={t(`shell.inbox.empty.${tab}`)} hint={t(`inbox.hints.${tab}`)} />
        ) : (
          <>
            <Box component="ul" sx={{ m: 0, p: 0 }}>
              {page.rows.map((item) => (
                <InboxLine key={item.id} item={item} />
              ))}
            </Box>
            <Pager path={path} query={here} page={page} />
          </>
        )}
      </Panel>
    </Page>
  );
});
