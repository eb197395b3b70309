import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CopyButton } from '../copy-button';

/** Takes a form's place in its dialog, to show what will never be shown again. */
export function Revealed({ text, secret }: { text?: string; secret: string }): ReactNode {
  const t = useTranslations('ui');
  return (
    <form method="dialog">
      <div role="status">{text}</div>
      <Box
        component="code"
        tabIndex={0}
        sx={{
          display: 'block',
          my: 2,
          p: 1.5,
          borderRadius: 1,
          bgcolor: 'background.default',
          fontSize: 16,
          overflowWrap: 'anywhere',
          userSelect: 'all',
          whiteSpace: 'pre-wrap',
          maxHeight: '50vh',
          overflowY: 'auto',
        }}
      >
        {secret}
      </Box>
      <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1 }}>
        <CopyButton text={secret} variant="outlined">
          {t('copy')}
        </CopyButton>
        <Button type="submit" variant="contained" autoFocus>
          {t('finish')}
        </Button>
      </Box>
    </form>
  );
}
