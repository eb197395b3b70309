import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Note } from '@/components/ui/note';
import { HOME } from '@/lib/web/addresses';
import { ChangePasswordForm } from './change-form';

/** The only two ways on for a user whose password somebody else has seen. */
export function ForcedChange({ next }: { next?: string }): ReactNode {
  const t = useTranslations('password');
  return (
    <Box sx={{ position: 'relative' }}>
      <Note sx={{ mb: 2 }}>{t('forced')}</Note>
      <ChangePasswordForm next={next} />
      <Box sx={{ position: 'absolute', right: 0, bottom: 0 }}>
        <Form route="GET /workbenches/logout" submit={t('leave')} button={{ variant: 'text' }} next={HOME} reload />
      </Box>
    </Box>
  );
}
