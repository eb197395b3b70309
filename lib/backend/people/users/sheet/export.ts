import type { Translate } from '@/lib/backend/platform/core/wording';
import { sheetDownload, type SheetColumn } from '@/lib/backend/formats/sheet-writer';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Named } from '@/lib/contract/people';
import type { UserFilter, UserRow } from '@/lib/contract/users';
import { COMPANY_PROVIDERS } from '@/lib/domain/sign-on';
import { formatMinute } from '@/lib/domain/time';
import { userDescriber, visibleUsers } from '../list';

/** The columns that an import reads. */
function personColumns(t: Translate): SheetColumn<UserRow>[] {
  const namesOf = (things: Named[]): string => things.map(({ name }) => name).join(t('people.separator'));
  return [
    { header: t('users.name'), width: 14, value: ({ name }) => name },
    { header: t('users.phone'), width: 16, value: ({ phone }) => phone },
    { header: t('users.staffNo'), width: 14, value: ({ staffNo }) => staffNo },
    { header: t('users.organisation'), width: 32, value: ({ organisation }) => organisation.name },
    { header: t('users.position'), width: 20, value: ({ positions }) => namesOf(positions) },
    { header: t('users.role'), width: 20, value: ({ roles }) => namesOf(roles) },
  ];
}

export function userTemplate(t: Translate): Response {
  const idColumns = COMPANY_PROVIDERS.map((name) => ({
    header: t(`signOn.ids.${name}`),
    width: 18,
    value: () => null,
  }));
  return sheetDownload({
    name: t('users.import.templateName'),
    columns: [...personColumns(t), ...idColumns],
    rows: [],
  });
}

export async function exportUsers(context: ActorContext, filter: UserFilter): Promise<Response> {
  const { t } = context;
  return sheetDownload({
    name: t('users.list'),
    rows: (await visibleUsers(context, filter).execute()).map(await userDescriber(context)),
    columns: [
      ...personColumns(t),
      { header: t('users.status'), value: ({ status }) => t(`users.statuses.${status}`) },
      { header: t('users.createdAt'), kind: 'time', value: ({ createdAt }) => formatMinute(createdAt) },
    ],
  });
}
