import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { departmentOptions, namesOf } from '@/components/people/fields';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { Panel } from '@/components/ui/panel';
import type { Output } from '@/lib/contract';
import type { UserChoices, UserDetail } from '@/lib/contract/users';
import { COMPANY_PROVIDERS } from '@/lib/domain/sign-on';
import { userFields } from './fields';

export function UserFacts({ person }: { person: UserDetail }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('users.basics')}>
      <FactList
        lines={[
          { label: t('users.phone'), value: person.phone },
          { label: t('users.staffNo'), value: person.staffNo },
          { label: t('users.organisation'), value: person.organisation.name },
          { label: t('users.position'), value: namesOf(t, person.positions) },
          { label: t('users.role'), value: namesOf(t, person.roles) },
        ]}
      />
    </Panel>
  );
}

export function UserForms({ person, choices }: { person: UserDetail; choices: UserChoices }): ReactNode {
  const t = useTranslations();
  const shared = { values: { id: person.id }, submit: t('people.save'), done: t('people.saved') };
  const providerIds = COMPANY_PROVIDERS.map((name): FieldSpec => ({
    name,
    label: t(`signOn.ids.${name}`),
    hint: t(`signOn.ids.${name}Hint`),
    value: person.providerIds[name],
    width: 'half',
    autoComplete: 'off',
  }));
  const departments: FieldSpec = {
    ...{
      name: 'organisationIds',
      label: t('users.scope.departments'),
      kind: 'checkboxes',
      hint: t('users.scope.hint'),
    },
    ...{ options: departmentOptions(choices.organisations), value: person.organisationIds },
  };
  return (
    <>
      <Panel title={t('users.basics')}>
        <Form {...shared} route="POST /sysUser/edit" fields={userFields(t, choices, person)} />
      </Panel>
      <Panel title={t('signOn.ids.title')}>
        <Form {...shared} route="POST /sysUser/bind" fields={providerIds} button={{ variant: 'outlined' }} />
      </Panel>
      <Panel title={t('users.scope.title')}>
        <Form {...shared} route="POST /sysUser/grantData" fields={[departments]} button={{ variant: 'outlined' }} />
      </Panel>
    </>
  );
}

interface HandOverProps {
  person: UserDetail;
  colleagues: Output<'GET /sysUser/selector'>;
  mayFreeze: boolean;
}

export function HandOver({ person: { id, name, holdings }, colleagues, mayFreeze }: HandOverProps): ReactNode {
  const t = useTranslations();
  const held = holdings.map((holding) => t('users.holding', holding)).join(t('people.separator'));
  const heirs = colleagues
    .filter((one) => one.id !== id)
    .map((one) => ({ value: one.id, label: `${one.name} · ${one.organisation}` }));
  const options = [{ value: '', label: t('people.choose') }, ...heirs];
  const fields: FieldSpec[] = [
    { name: 'toId', label: t('users.handOver.heir'), kind: 'select', options, required: true },
  ];
  if (mayFreeze) fields.push({ name: 'freeze', label: t('users.handOver.freeze'), kind: 'checkbox', value: true });
  const form = (
    <Form
      route="POST /sysUser/handOver"
      values={{ id }}
      dialog={{
        opener: t('users.handOver.opener'),
        title: t('users.handOver.title'),
        text: t('users.handOver.text', { name, held }),
      }}
      button={{ variant: 'outlined', size: 'small' }}
      fields={fields}
      submit={t('users.handOver.submit')}
      done={t('users.handOver.done')}
    />
  );
  return (
    <Panel title={t('users.handOver.title')} actions={held && form}>
      <Typography color={held ? undefined : 'textSecondary'}>{held || t('users.handOver.nothing')}</Typography>
    </Panel>
  );
}
