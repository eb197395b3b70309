import Button from '@mui/material/Button';
import { Board } from '@/components/pursuits/board';
import { pursuitColumns } from '@/components/pursuits/columns';
import { pursuitFilters } from '@/components/pursuits/filters';
import { NarrowedNote } from '@/components/pursuits/narrowed-note';
import { rightsOf } from '@/components/pursuits/rights';
import { NoPursuits, ViewTabs } from '@/components/pursuits/views';
import { Filters } from '@/components/ui/form/filters';
import { listPage } from '@/components/ui/list/list-page';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { call, send } from '@/lib/web/api';

const path = '/keyProjects';

export default definePage(path, async ({ query: given, user, title, t }) => {
  const isBoard = given.view === 'board';
  // Only closed projects have a reason.
  const query = given.reason && (given.stage ?? 'open') === 'open' ? { ...given, stage: 'all' } : given;
  const rights = rightsOf(user);
  const filters = pursuitFilters(t, await call('GET /workbenches/pursuit/owners'), isBoard);
  const actions = (
    <Button href="/keyProjects/calendar" variant="outlined">
      {t('pursuits.calendar.title')}
    </Button>
  );
  const header = { title, actions, extra: <ViewTabs query={query} /> };
  if (!isBoard) {
    return listPage({
      ...{ path, query, header, filters },
      reply: await send('GET /workbenches/pursuit/page', { stage: 'open', ...query }),
      notes: <NarrowedNote query={query} />,
      name: 'pursuits',
      label: t('pursuits.listed'),
      columns: pursuitColumns(t, rights),
      sortedBy: 'due',
      empty: <NoPursuits query={query} />,
    });
  }
  const board = await send('GET /workbenches/pursuit/board', query);
  return (
    <Page {...header}>
      <Panel className="no-print">
        <Filters {...{ path, query }} {...filters} problems={board.fields} />
      </Panel>
      {!board.success ? (
        <Note severity="error">{board.message}</Note>
      ) : board.data.some(({ total }) => total > 0) ? (
        <Board columns={board.data} {...{ query, rights }} />
      ) : (
        <Panel>
          <NoPursuits query={query} />
        </Panel>
      )}
    </Page>
  );
});
