import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Item, Items } from '@/components/ui/items';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { Tag } from '@/components/ui/tag';
import type { DeliveryChannel, DeliveryOverview } from '@/lib/contract/delivery';
import { isRobot, PERSONAL_CHANNELS } from '@/lib/domain/delivery';

const SMALL = { size: 'small', variant: 'text' } as const;

export function Channels({ overview: { channels, ready } }: { overview: DeliveryOverview }): ReactNode {
  const t = useTranslations('delivery');
  const robots = channels.filter(({ kind }) => isRobot(kind));
  const personal = channels.filter(({ kind }) => !isRobot(kind));
  const addresses = (
    <Form
      route="POST /delivery/personal"
      dialog={{ opener: t('setPersonal'), title: t('personal') }}
      button={{ size: 'small', variant: 'outlined' }}
      fields={PERSONAL_CHANNELS.map((kind) => ({
        ...{ name: kind, label: t(`address.${kind}`), value: personal.find((own) => own.kind === kind)?.name },
        hint: t(ready[kind] ? `addressHint.${kind}` : 'notReady'),
      }))}
      submit={t('save')}
      done={t('saved')}
    />
  );
  return (
    <>
      {!ready.publicUrl && <Note severity="warning">{t('noPublicUrl')}</Note>}
      <Panel title={t('personal')} actions={addresses}>
        <Box component="p" sx={{ m: 0, color: 'text.secondary' }}>
          {t('personalHint')} <Link href="/account/settings/notification">{t('chooseKinds')}</Link>
        </Box>
        <ChannelList channels={personal} />
      </Panel>
      <Panel title={t('robots')} actions={<RobotForm />}>
        <Box sx={{ color: 'text.secondary' }}>{t('robotsHint')}</Box>
        <ChannelList channels={robots} />
      </Panel>
    </>
  );
}

function ChannelList({ channels }: { channels: DeliveryChannel[] }): ReactNode {
  const t = useTranslations('delivery');
  return (
    <Items>
      {channels.map((channel) => {
        const { id, kind, name, problem } = channel;
        const actions = (
          <Row>
            <Form route="POST /delivery/test" values={{ id }} submit={t('test')} done={t('tested')} button={SMALL} />
            {isRobot(kind) && <RobotForm robot={channel} />}
            <Form
              route="DELETE /delivery/channel/{id}"
              values={{ id }}
              dialog={{ opener: t('remove'), title: t('removeTitle'), text: t('removeText', { name }) }}
              button={SMALL}
              submit={t('remove')}
            />
          </Row>
        );
        const details = [t(`kinds.${kind}`), problem && t('lastProblem', { problem })];
        const title = (
          <>
            {name} {problem && <Tag tone="red">{t('states.failed')}</Tag>}
          </>
        );
        return <Item key={id} title={title} details={details} action={actions} />;
      })}
    </Items>
  );
}

function RobotForm({ robot }: { robot?: DeliveryChannel }): ReactNode {
  const t = useTranslations('delivery');
  const kept = robot && t('robot.kept');
  return (
    <Form
      route="POST /delivery/robot"
      values={{ id: robot?.id }}
      dialog={{ opener: t(robot ? 'edit' : 'robot.add'), title: t(robot ? 'robot.edit' : 'robot.add') }}
      button={robot ? SMALL : { size: 'small', variant: 'outlined' }}
      fields={[
        { name: 'name', label: t('robot.name'), value: robot?.name, required: true, autoComplete: 'off' },
        {
          ...{ name: 'webhook', label: t('robot.webhook'), hint: t('robot.webhookHint') },
          ...{ placeholder: kept, required: !robot, autoComplete: 'off' },
        },
        {
          name: 'secret',
          label: t('robot.secret'),
          hint: t('robot.secretHint'),
          placeholder: kept,
          autoComplete: 'off',
        },
        { name: 'prefix', label: t('robot.prefix'), hint: t('robot.prefixHint'), value: robot?.prefix },
      ]}
      submit={t('save')}
      done={t('saved')}
    />
  );
}
