import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { BASE_PATH } from '@/lib/domain/wire';
import { getViewer } from '@/lib/web/viewer';

export async function UserLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [t, { barred }] = await Promise.all([getTranslations(), getViewer()]);
  return (
    <Box component="main" sx={{ maxWidth: 440, mx: 'auto', px: 2, pt: { xs: 5, sm: '11vh' }, pb: 4 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 1.5 }}>
        <img src={`${BASE_PATH}/icon.svg`} alt="" width={36} height={36} />
        <Typography variant="h1" sx={{ fontSize: { xs: 26, sm: 28 } }}>
          {t('common.productName')}
        </Typography>
      </Box>
      <Typography sx={{ mt: 1, mb: 3.5, textAlign: 'center', color: 'text.secondary' }}>
        {t('signIn.tagline')}
      </Typography>
      {barred && (
        <Note severity="warning" sx={{ mb: 2 }}>
          {barred}
        </Note>
      )}
      {children}
    </Box>
  );
}
