import { DeleteButton } from '@/components/ui/form/delete-button';
import { RoleForms } from '@/components/people/roles/role-forms';
import { Narrow } from '@/components/ui/narrow';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/system/roles/{id}', async ({ params: { id }, user, t }) => {
  const { role, grantable } = await call('GET /sysRole/detail', { id });
  const actions = role.editable && !role.builtIn && may(user, 'role:delete') && (
    <DeleteButton
      route="POST /sysRole/delete"
      values={{ id }}
      name={role.name}
      button={{ variant: 'outlined' }}
      next="/system/roles"
    />
  );
  return (
    <Page title={role.name} description={role.remark} actions={actions}>
      <Narrow>
        {!role.editable && <Note>{t(id === 'administrator' ? 'roles.administratorFixed' : 'roles.aboveYou')}</Note>}
        <RoleForms role={role} grantable={grantable} editable={role.editable && may(user, 'role:edit')} />
      </Narrow>
    </Page>
  );
});
