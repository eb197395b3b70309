import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Narrow } from '@/components/ui/narrow';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import type { DeliveryOverview } from '@/lib/contract/delivery';
import type { Subscription, SubscriptionPreview } from '@/lib/contract/subscriptions';
import { isRobot } from '@/lib/domain/delivery';
import { BELL, PREVIEW_DAYS, searchAddress, SUBSCRIPTION_MODES } from '@/lib/domain/subscriptions';

const BUSY = 10 * PREVIEW_DAYS;

interface EditorProps {
  preview: SubscriptionPreview;
  delivery: DeliveryOverview;
  saved: Subscription | null;
}

export function Editor({ preview, delivery: { channels, schedule }, saved }: EditorProps): ReactNode {
  const [t, all] = [useTranslations('subscriptions'), useTranslations()];
  const { filter, conditions, totalRows, totalCapped } = preview;
  const volume = totalRows === 0 ? 'none' : totalRows > BUSY ? 'many' : 'some';
  const outlets = channels.map(({ id, kind, name }) => ({
    value: id,
    label: `${all(`delivery.kinds.${kind}`)} ${name}`,
  }));
  const personal = [BELL, ...channels.flatMap(({ id, kind }) => (isRobot(kind) ? [] : id))];
  const change = <Link href={searchAddress(filter, { subscription: saved?.id })}>{t('changeSearch')}</Link>;
  return (
    <Narrow>
      <Panel title={t('conditions')} actions={change}>
        <Box sx={{ display: 'grid', gap: 1 }}>
          <div>{conditions.join(' · ')}</div>
          {preview.dropped && <Box sx={{ color: 'text.secondary' }}>{t('dropped')}</Box>}
          <Note severity={volume === 'some' ? 'info' : 'warning'}>
            <Link href={preview.link}>{t('previewHits', { total: `${totalRows}${totalCapped ? '+' : ''}` })}</Link>{' '}
            {t(`volume.${volume}`, { daily: Math.ceil(totalRows / PREVIEW_DAYS) })}
          </Note>
        </Box>
      </Panel>
      <Panel title={t('how')}>
        <Form
          route="POST /subscriptions/save"
          values={{ id: saved?.id, filter }}
          fields={[
            { name: 'name', label: t('name'), value: saved?.name ?? preview.name, required: true, autoComplete: 'off' },
            {
              ...{ name: 'mode', kind: 'radio', label: t('mode'), hint: t('modeHint', { time: schedule.digestAt }) },
              options: SUBSCRIPTION_MODES.map((mode) => ({ value: mode, label: t(`modes.${mode}`) })),
              value: saved?.mode ?? (volume === 'many' ? 'digest' : 'instant'),
            },
            {
              ...{ name: 'channels', kind: 'checkboxes', label: t('channels') },
              hint: <Link href="/account/settings/channels">{t('addChannels')}</Link>,
              options: [{ value: BELL, label: all('inbox.bell') }, ...outlets],
              value: saved?.channels.map(({ id }) => id) ?? personal,
            },
          ]}
          submit={t('save')}
          done={t('saved')}
          next="/subscriptions"
        />
      </Panel>
    </Narrow>
  );
}
