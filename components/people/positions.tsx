import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { PositionRow } from '@/lib/contract/organisations';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { sortField } from '@/components/ui/form/common-fields';
import { StaffLink } from './staff-link';

/** Adds a position, or edits the one that is given. */
export function PositionForm({ row }: { row?: PositionRow }): ReactNode {
  const t = useTranslations();
  const typed = { autoComplete: 'off', width: 'half' } as const;
  const fields: FieldSpec[] = [
    { ...typed, name: 'name', label: t('positions.name'), value: row?.name, required: true },
    { ...typed, name: 'code', label: t('positions.code'), value: row?.code },
    sortField(t, row?.sort),
    { ...typed, name: 'remark', label: t('people.remark'), value: row?.remark },
  ];
  return (
    <Form
      route={row ? 'POST /sysPos/edit' : 'POST /sysPos/add'}
      values={row && { id: row.id }}
      dialog={{ opener: t(row ? 'people.edit' : 'positions.add'), title: t(row ? 'positions.edit' : 'positions.add') }}
      button={row ? { size: 'small' } : { variant: 'contained' }}
      fields={fields}
      submit={t('people.save')}
      done={t('people.saved')}
    />
  );
}

export function positionColumns(t: Translate, user: UserInfo): Column<PositionRow>[] {
  const actions = (row: PositionRow): ReactNode => (
    <Row>
      {may(user, 'position:edit') && <PositionForm row={row} />}
      {may(user, 'position:delete') && (
        <DeleteButton route="POST /sysPos/delete" values={{ ids: [row.id] }} name={row.name} />
      )}
    </Row>
  );
  const staff = ({ id, staff }: PositionRow): ReactNode => (
    <StaffLink user={user} count={staff} filter={{ positionId: id }} />
  );
  return [
    { key: 'name', header: t('positions.name'), width: 200, card: 'title', cell: ({ name }) => name },
    { key: 'code', header: t('positions.code'), width: 140, cell: ({ code }) => code },
    { key: 'remark', header: t('people.remark'), card: 'wide', cell: ({ remark }) => remark },
    { key: 'staff', header: t('people.staff'), width: 100, cell: staff },
    { key: 'sort', header: t('people.sort'), width: 100, card: 'none', cell: ({ sort }) => sort },
    { key: 'actions', header: t('people.actions'), width: 170, card: 'actions', cell: actions },
  ];
}
