import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '@/components/ui/modal';
import { chatAppOf } from '@/lib/domain/sign-on';
import { withinWorkbench } from '@/lib/web/addresses';
import { useCall } from '@/lib/web/use-call';
import { SignInTabs } from './sign-in-tabs';

const PASSWORD_ONLY = { wechat: false, sms: false, registration: false, signOn: [] };

export default function SignInDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations('signIn');
  const { data, error } = useCall('GET /web/loginOptions', {});
  if (!data && !error) return null;
  return (
    <Modal title={t('title')} onClose={onClose}>
      <SignInTabs
        options={data ?? PASSWORD_ONLY}
        next={withinWorkbench(location.pathname + location.search)}
        inApp={chatAppOf(navigator.userAgent)}
        inPlace
      />
    </Modal>
  );
}
