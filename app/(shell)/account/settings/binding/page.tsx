import { SettingsFrame } from '@/components/account/settings-frame';
import { Bindings } from '@/components/account/settings/binding';
import { definePage } from '@/components/ui/page/define-page';
import { call } from '@/lib/web/api';

export default definePage('/account/settings/binding', async ({ user }) => {
  const bindings = await call('GET /account/bindings');
  return (
    <SettingsFrame current="binding">
      <Bindings phone={user.companyUser.phone} bindings={bindings} />
    </SettingsFrame>
  );
});
