import { healthColumns, offeredColumns } from '@/components/sources/columns';
import { sourceAddress } from '@/components/sources/health';
import { ListActions } from '@/components/sources/list-actions';
import { Empty } from '@/components/ui/empty';
import { Link } from '@/components/ui/link';
import { DataList } from '@/components/ui/list/data-list';
import { Live } from '@/components/ui/live';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/sources';

export default definePage(path, async ({ query, user, title, t }) => {
  const activity = await call('GET /collect/activity');
  const { sources, ourRegions } = await call('GET /collect/sources');
  const [on, off] = [sources.filter(({ enabled }) => enabled), sources.filter(({ enabled }) => !enabled)];
  const mayRun = may(user, 'source:enable');
  return (
    <Page
      title={title}
      description={
        ourRegions.length > 0 ? t('sources.ourRegions', { names: ourRegions.join('、') }) : t('sources.lead')
      }
      actions={<ListActions user={user} />}
    >
      {on.map(
        ({ id, name, state, problem }) =>
          problem && (
            <Note key={id} severity={state === 'failing' ? 'error' : 'warning'}>
              <Link href={sourceAddress(id)}>{name}</Link> {problem}
            </Note>
          ),
      )}
      <DataList
        {...{ path, query }}
        name="sourcesOn"
        label={t('sources.on')}
        page={on}
        columns={healthColumns(t, mayRun)}
        empty={<Empty title={t('sources.noneOn')} hint={t(mayRun ? 'sources.noneOnHint' : 'sources.noneOnAsk')} />}
      />
      {off.length > 0 && (
        <DataList
          {...{ path, query }}
          name="sourcesOff"
          label={t('sources.off')}
          page={off}
          columns={offeredColumns(t, mayRun)}
          empty={null}
        />
      )}
      {activity.busy && <Live route="GET /collect/activity" input={{}} shown={activity} seconds={3} reloads={false} />}
    </Page>
  );
});
