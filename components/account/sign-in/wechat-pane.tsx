import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { signOnAddress } from '@/lib/web/addresses';

export function WechatPane({ isSetUp, next }: { isSetUp: boolean; next: string }): ReactNode {
  const t = useTranslations('signIn.wechat');
  if (!isSetUp) return <Empty title={t('off')} hint={t('offHint')} />;
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', '& iframe': { width: 300, height: 400, border: 0 } }}>
      <iframe
        title={t('frame')}
        src={signOnAddress('wechat', { redirect: next, framed: true })}
        // After a scan WeChat moves the whole window, with no click in the frame to allow that.
        sandbox="allow-scripts allow-same-origin allow-top-navigation"
      />
      <a href={signOnAddress('wechat', { redirect: next })}>{t('openPage')}</a>
    </Box>
  );
}
