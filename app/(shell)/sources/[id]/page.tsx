import { DetailActions } from '@/components/sources/detail-actions';
import { Failures } from '@/components/sources/failures';
import { sourceAddress, StateTags } from '@/components/sources/health';
import { Labels } from '@/components/sources/labels';
import { Overview } from '@/components/sources/overview';
import { runColumns } from '@/components/sources/runs';
import { SettingsForm } from '@/components/sources/settings-form';
import { Empty } from '@/components/ui/empty';
import { DataList } from '@/components/ui/list/data-list';
import { Live } from '@/components/ui/live';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/sources/{id}', async ({ params: { id }, query, user, t }) => {
  const activity = await call('GET /collect/activity', { id });
  const [source, runs, labels] = await Promise.all([
    call('GET /collect/sources/{id}', { id }),
    call('GET /collect/sources/{id}/runs', { ...query, id }),
    call('GET /collect/sources/{id}/labels', { id }),
  ]);
  return (
    <Page
      title={source.name}
      description={
        <>
          <StateTags source={source} /> {source.area}
        </>
      }
      actions={<DetailActions source={source} user={user} />}
    >
      {source.problem && <Note severity={source.state === 'failing' ? 'error' : 'warning'}>{source.problem}</Note>}
      <Overview source={source} />
      <DataList
        name="sourceRuns"
        label={t('sources.runs.title')}
        path={sourceAddress(id)}
        query={query}
        page={runs}
        columns={runColumns(t, may(user, 'source:enable'))}
        empty={<Empty title={t('sources.runs.none')} hint={t('sources.runs.noneHint')} />}
      />
      <Labels labels={labels} mayEdit={may(user, 'source:edit')} />
      <Failures backlog={source.backlog} />
      {may(user, 'source:edit') && <SettingsForm source={source} />}
      {activity.busy && (
        <Live route="GET /collect/activity" input={{ id }} shown={activity} seconds={3} reloads={false} />
      )}
    </Page>
  );
});
