import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Modal } from '@/components/ui/modal';

interface SessionOverProps {
  reason: string;
  onSignIn(): void;
  onClose(): void;
}

export default function SessionOver({ reason, onSignIn, onClose }: SessionOverProps): ReactNode {
  const t = useTranslations('shell.failures');
  return (
    <Modal role="alertdialog" title={t('notice')} onClose={onClose}>
      {reason}
      <Button variant="contained" onClick={onSignIn} sx={{ display: 'flex', mt: 2, ml: 'auto' }}>
        {t('signInAgain')}
      </Button>
    </Modal>
  );
}
