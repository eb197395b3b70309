import { getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { Form } from '@/components/ui/form/form';
import type { UserInfo } from '@/lib/contract/session';
import type { UserRow } from '@/lib/contract/users';
import { APP_COOKIE } from '@/lib/web/browser-cookies';
import { may } from '@/lib/web/pages';

export async function AccessActions({
  viewer,
  person: { id, name, status },
}: {
  viewer: UserInfo;
  person: UserRow;
}): Promise<ReactNode> {
  const t = await getTranslations();
  // Back to the list of the application in use.
  const listPath = (await cookies()).get(APP_COOKIE)?.value === 'system' ? '/system/users' : '/userManagement';
  const turn = status === 'active' ? 'disable' : 'enable';
  const shared = { button: { variant: 'outlined' }, submit: t('people.confirm') } as const;
  return (
    <>
      {may(viewer, 'user:edit') && (
        <Form
          {...shared}
          route="POST /sysUser/resetPwd"
          values={{ id }}
          dialog={{
            opener: t('users.reset.title'),
            title: t('users.reset.title'),
            text: t('users.reset.text', { name }),
          }}
          reveal={{ name: 'password', text: t('users.reset.done') }}
        />
      )}
      {may(viewer, `user:${turn}`) && (
        <Form
          {...shared}
          route={`POST /sysUser/${turn}`}
          values={{ ids: [id] }}
          dialog={{ opener: t(`users.${turn}.title`), title: t(`users.${turn}.title`), text: t(`users.${turn}.text`) }}
          done={t(`users.${turn}.done`)}
        />
      )}
      {may(viewer, 'user:delete') && (
        <DeleteButton
          route="POST /sysUser/delete"
          values={{ ids: [id] }}
          name={name}
          button={shared.button}
          next={listPath}
        />
      )}
    </>
  );
}
