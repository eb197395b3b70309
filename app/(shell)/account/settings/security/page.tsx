import { ChangePasswordForm } from '@/components/account/password/change-form';
import { SecondFactorPanel } from '@/components/account/second-factor/settings';
import { SettingsFrame } from '@/components/account/settings-frame';
import { Devices } from '@/components/account/settings/devices';
import { Tokens } from '@/components/account/settings/tokens';
import { definePage } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import { WithMessages } from '@/components/ui/wording/with-messages';
import { call } from '@/lib/web/api';

export default definePage('/account/settings/security', async ({ t, query }) => {
  const [devices, tokens, factor] = await Promise.all([
    call('GET /account/devices'),
    call('GET /account/tokens'),
    call('GET /account/secondFactor'),
  ]);
  const offer = query.enrol && !factor.enrolled ? await call('POST /account/secondFactor/offer') : null;
  return (
    <SettingsFrame current="security">
      <Panel title={t('password.title')}>
        <WithMessages namespaces={['password']}>
          <ChangePasswordForm />
        </WithMessages>
      </Panel>
      <SecondFactorPanel status={factor} offer={offer} />
      <Devices devices={devices} />
      <Tokens tokens={tokens} />
    </SettingsFrame>
  );
});
