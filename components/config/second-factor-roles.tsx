import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import type { Output } from '@/lib/contract';

export function SecondFactorRoles({
  roles,
  roleIds,
  editable,
}: Output<'GET /sysSecondFactor/detail'> & { editable: boolean }): ReactNode {
  const t = useTranslations();
  const options = roles.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Panel id="secondFactor" title={t('secondFactor.title')}>
      <Form
        route="POST /sysSecondFactor/edit"
        fields={[
          {
            name: 'roleIds',
            label: t('secondFactor.roles'),
            hint: t('secondFactor.rolesHint'),
            kind: 'checkboxes',
            options,
            value: roleIds,
          },
        ]}
        submit={t('config.save')}
        button={{ disabled: !editable }}
        done={t('config.applied')}
      />
    </Panel>
  );
}
