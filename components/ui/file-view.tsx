import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { inlineTypeOf } from '@/lib/domain/file-types';
import { NOT_PHONE, PHONE } from './screens';

// Phones show no PDF inside a page, or only its first sheet. A hidden lazy frame is never fetched.
const PDF = {
  '& iframe': { width: '100%', height: '75vh', border: 0, [PHONE]: { display: 'none' } },
  '& a': { display: 'block', py: 1.5, textAlign: 'center', [NOT_PHONE]: { display: 'none' } },
};

/** A picture, recording or PDF, shown by the browser itself from `src`. Any other file gives nothing. */
export function FileView({ name, src }: { name: string; src: string }): ReactNode {
  const t = useTranslations('attachments');
  switch (inlineTypeOf(name)?.split('/')[0]) {
    case 'image':
      return <Box component="img" src={src} alt={name} sx={{ display: 'block', maxWidth: '100%', mx: 'auto' }} />;
    case 'video':
      return <Box component="video" src={src} controls preload="none" sx={{ width: '100%', maxHeight: '75vh' }} />;
    case 'audio':
      return <Box component="audio" src={src} controls preload="none" sx={{ width: '100%' }} />;
    case 'application':
      return (
        <Box sx={PDF}>
          <iframe src={src} title={name} loading="lazy" />
          <a href={src}>{t('openOriginal')}</a>
        </Box>
      );
    default:
      return null;
  }
}
