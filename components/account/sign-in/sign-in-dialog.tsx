import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '@/components/ui/modal';
import { AddedMessages } from '@/components/ui/wording/added-messages';
import { chatAppOf } from '@/lib/domain/sign-on';
import { withinWorkbench } from '@/lib/web/addresses';
import { useCall } from '@/lib/web/use-call';
import english from '@/messages/en/signIn.json';
import chinese from '@/messages/zh-CN/signIn.json';
import { SignInTabs } from './sign-in-tabs';

const WORDING = { 'zh-CN': JSON.stringify({ signIn: chinese }), en: JSON.stringify({ signIn: english }) };
const PASSWORD_ONLY = { wechat: false, sms: false, registration: false, signOn: [] };

/** It brings its own wording, which would otherwise travel with every page. */
export default function SignInDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <AddedMessages added={WORDING[useLocale()]}>
      <Dialog onClose={onClose} />
    </AddedMessages>
  );
}

function Dialog({ onClose }: { onClose(): void }): ReactNode {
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
