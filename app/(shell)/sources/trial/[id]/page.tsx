import Button from '@mui/material/Button';
import { Tried } from '@/components/sources/trial';
import { Live } from '@/components/ui/live';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { toQuery } from '@/lib/domain/route';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/sources/trial/{id}', async ({ params: { id }, query, user, title, t }) => {
  const trial = await call('GET /collect/trials/{id}', { id });
  const all = trial.sources.length;
  const done = trial.sources.filter(({ verdict }) => verdict !== null).length;
  const working = trial.sources.flatMap((source) => (source.verdict === 'works' ? source.id : []));
  const leadsBack = query.from === 'setup' && done === all && working.length > 0;
  return (
    <Page
      title={title}
      description={t('sources.trial.lead')}
      actions={
        leadsBack && (
          <Button variant="contained" href={`/sources/setup${toQuery({ regions: query.regions, working })}`}>
            {t('sources.trial.choose')}
          </Button>
        )
      }
    >
      {done < all ? (
        <Note>
          {t('sources.trial.working', { done, all })}
          <Live route="GET /collect/trials/{id}" input={{ id }} shown={trial} />
        </Note>
      ) : (
        <Note severity={working.length === all ? 'success' : 'warning'}>{t('sources.trial.summary', { works: working.length, all })}</Note>
      )}
      {trial.sources.map((source) => (
        <Tried key={source.id} trialId={id} source={source} mayRepair={may(user, 'source:add')} />
      ))}
    </Page>
  );
});
