import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '@/components/ui/modal';
import { ForcedChange } from './forced-change';

export default function ForcedPasswordDialog(): ReactNode {
  const t = useTranslations('password');
  return (
    <Modal title={t('title')}>
      <ForcedChange />
    </Modal>
  );
}
