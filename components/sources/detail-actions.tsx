import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { UserInfo } from '@/lib/contract/session';
import type { SourceDetail } from '@/lib/contract/sources';
import { DAY, formatDay } from '@/lib/domain/time';
import { may } from '@/lib/web/pages';
import { RunNow, SourceSwitch } from './health';

export function DetailActions({ source, user }: { source: SourceDetail; user: UserInfo }): ReactNode {
  const t = useTranslations('sources');
  const { id, name, now, abilities } = source;
  return (
    <>
      {may(user, 'source:enable') && (
        <>
          <SourceSwitch source={source} />
          <RunNow source={source} />
          <Form
            route="POST /collect/trials"
            values={{ tried: [id] }}
            submit={t('trial.open')}
            next="/sources/trial/{id}"
          />
          <Form
            route="POST /collect/sources/{id}/backfill"
            values={{ id }}
            dialog={{
              opener: t('backfill'),
              title: t('backfillTitle'),
              text: t(abilities.byDate ? 'backfillText' : 'backfillByPaging'),
            }}
            fields={[
              { name: 'from', label: t('from'), kind: 'date', value: formatDay(now - 30 * DAY), width: 'half' },
              { name: 'to', label: t('to'), kind: 'date', value: formatDay(now), width: 'half' },
            ]}
            submit={t('backfillStart')}
            done={t('backfillStarted')}
            button={{ variant: 'outlined' }}
          />
        </>
      )}
      {source.hasRules && may(user, 'source:add') && (
        <Form
          route="POST /collect/sources/{id}/draft"
          values={{ id }}
          submit={t('editRules')}
          next="/sources/draft/{id}"
          button={{ variant: 'outlined' }}
        />
      )}
      {!source.builtIn && may(user, 'source:delete') && (
        <Form
          route="DELETE /collect/sources/{id}"
          values={{ id }}
          dialog={{ opener: t('delete'), title: t('deleteTitle', { name }), text: t('deleteText') }}
          submit={t('delete')}
          done={t('deleted')}
          next="/sources"
          button={{ color: 'error' }}
        />
      )}
    </>
  );
}
