import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { OrganisationRow } from '@/lib/contract/organisations';
import type { UserInfo } from '@/lib/contract/session';
import { may } from '@/lib/web/pages';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { sortField } from '@/components/ui/form/common-fields';
import { departmentOptions } from './fields';
import { StaffLink } from './staff-link';

const INDENT = 20;

function fieldsOf(t: Translate, parents: OrganisationRow[], row: Partial<OrganisationRow> = {}): FieldSpec[] {
  const parent: FieldSpec = {
    ...{ name: 'parentId', label: t('organisations.parent'), kind: 'select', required: true },
    ...{ options: departmentOptions(parents), value: row.parentId },
  };
  // The top of what the viewer sees stays where it is.
  const mayMove = !row.id || parents.some(({ id }) => id === row.parentId);
  return [
    {
      name: 'name',
      label: t('organisations.name'),
      value: row.name,
      required: true,
      autoComplete: 'off',
      width: 'half',
    },
    sortField(t, row.sort),
    ...(mayMove ? [parent] : []),
  ];
}

export function AddDepartment({ all }: { all: OrganisationRow[] }): ReactNode {
  const t = useTranslations();
  return (
    <Form
      route="POST /sysOrg/add"
      dialog={{ opener: t('organisations.add'), title: t('organisations.add') }}
      button={{ variant: 'contained' }}
      fields={fieldsOf(t, all)}
      submit={t('people.save')}
      done={t('people.saved')}
    />
  );
}

export function departmentColumns(t: Translate, user: UserInfo, all: OrganisationRow[]): Column<OrganisationRow>[] {
  const topDepth = Math.min(...all.map(({ depth }) => depth));
  const branchOf = (row: OrganisationRow): OrganisationRow[] => [
    row,
    ...all.filter(({ parentId }) => parentId === row.id).flatMap(branchOf),
  ];

  function actions(row: OrganisationRow): ReactNode {
    const branch = branchOf(row);
    return (
      <Row>
        {may(user, 'organisation:edit') && (
          <Form
            route="POST /sysOrg/edit"
            values={{ id: row.id }}
            dialog={{ opener: t('people.edit'), title: t('organisations.edit') }}
            button={{ size: 'small' }}
            fields={fieldsOf(
              t,
              all.filter((other) => !branch.includes(other)),
              row,
            )}
            submit={t('people.save')}
            done={t('people.saved')}
          />
        )}
        {row.parentId && may(user, 'organisation:delete') && (
          <DeleteButton route="POST /sysOrg/delete" values={{ ids: [row.id] }} name={row.name} />
        )}
      </Row>
    );
  }

  function staff(row: OrganisationRow): ReactNode {
    const count = branchOf(row).reduce((sum, one) => sum + one.staff, 0);
    return <StaffLink user={user} count={count} filter={{ organisationId: row.id }} />;
  }

  return [
    {
      key: 'name',
      header: t('organisations.name'),
      card: 'title',
      cell: ({ name, depth }) => (
        <span style={{ paddingLeft: Math.max(depth - topDepth - 1, 0) * INDENT }}>
          {depth > topDepth && <span aria-hidden>└ </span>}
          {name}
        </span>
      ),
    },
    { key: 'staff', header: t('organisations.staff'), width: 150, cell: staff },
    { key: 'sort', header: t('people.sort'), width: 100, card: 'none', cell: ({ sort }) => sort },
    { key: 'actions', header: t('people.actions'), width: 170, card: 'actions', cell: actions },
  ];
}
