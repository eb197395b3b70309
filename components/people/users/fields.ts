import { departmentOptions, idsOf, optionsOf } from '@/components/people/fields';
import type { FieldSpec } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { UserChoices, UserRow } from '@/lib/contract/users';

export function placementFields(t: Translate, choices: UserChoices, user?: UserRow): FieldSpec[] {
  const departments = departmentOptions(choices.organisations);
  // Somebody who sees only other departments still sees themselves.
  if (user && !departments.some(({ value }) => value === user.organisation.id)) {
    departments.unshift(...optionsOf([user.organisation]));
  }
  const mustChoose = !user && departments.length > 1;
  return [
    {
      ...{
        name: 'organisationId',
        label: t('users.organisation'),
        kind: 'select',
        options: mustChoose ? [{ value: '', label: t('people.choose') }, ...departments] : departments,
        required: true,
      },
      value: user?.organisation.id,
    },
    {
      ...{ name: 'roleIds', label: t('users.role'), kind: 'checkboxes', required: true },
      options: optionsOf(choices.roles.filter(({ grantable }) => grantable)),
      value: user ? idsOf(user.roles) : ['sales'],
    },
  ];
}

export function userFields(t: Translate, choices: UserChoices, user?: UserRow): FieldSpec[] {
  const typed = { width: 'half', autoComplete: 'off' } as const;
  const positions: FieldSpec = {
    ...{ name: 'positionIds', label: t('users.position'), kind: 'checkboxes' },
    ...{ options: optionsOf(choices.positions), value: idsOf(user?.positions) },
  };
  return [
    { ...typed, name: 'name', label: t('users.name'), value: user?.name, required: true },
    { ...typed, name: 'phone', label: t('users.phone'), value: user?.phone, kind: 'tel', required: true },
    ...placementFields(t, choices, user),
    ...(choices.positions.length > 0 ? [positions] : []),
    { ...typed, name: 'staffNo', label: t('users.staffNo'), value: user?.staffNo },
  ];
}
