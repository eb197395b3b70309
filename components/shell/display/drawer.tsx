import Box from '@mui/material/Box';
import Drawer from '@mui/material/Drawer';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { DisplayForm } from './form';

export default function SettingsDrawer({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const t = useTranslations('display');
  const paper = { role: 'dialog', 'aria-label': t('drawer'), sx: { width: 352, maxWidth: '92vw', p: 2.5, pt: 1.5 } };
  return (
    <Drawer anchor="right" open={open} onClose={onClose} slotProps={{ paper }} sx={{ zIndex: 'modal' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', mb: 1.5 }}>
        <Typography variant="h2">{t('drawer')}</Typography>
        <IconButton aria-label={t('close')} onClick={onClose}>
          <Icon name="Close" />
        </IconButton>
      </Box>
      <DisplayForm />
    </Drawer>
  );
}
