import Box from '@mui/material/Box';
import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import type { FeedKind } from '@/lib/domain/delivery';
import { call } from '@/lib/web/api';
import { PROTOCOL_HEADER } from '@/lib/web/request-facts';
import { CopyButton } from './copy-button';
import { Form } from './form/form';
import { Row } from './row';

const ADDRESS = { p: 1, borderRadius: 1, bgcolor: 'background.default', overflowWrap: 'anywhere', userSelect: 'all' };

/** The user's private address for a feed, with the buttons that make, copy and revoke it. */
export async function FeedAddress(feed: { kind: FeedKind; subject?: string }): Promise<ReactNode> {
  const [t, { address: given }, request] = await Promise.all([
    getTranslations('delivery.feed'),
    call('GET /feeds/address', feed),
    headers(),
  ]);
  if (!given)
    return <Form route="POST /feeds/open" values={feed} submit={t('open')} button={{ variant: 'outlined' }} />;
  const address = given.startsWith('/') ? `${request.get(PROTOCOL_HEADER)}://${request.get('host')}${given}` : given;
  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <Box component="code" sx={ADDRESS}>
        {address}
      </Box>
      <Box sx={{ fontSize: 13, color: 'text.secondary' }}>{t('private')}</Box>
      <Row>
        <CopyButton text={address} variant="outlined">
          {t('copy')}
        </CopyButton>
        <Form
          route="POST /feeds/revoke"
          values={feed}
          dialog={{ opener: t('revoke'), title: t('revoke'), text: t('revokeText') }}
          submit={t('confirm')}
          done={t('revoked')}
        />
      </Row>
    </Box>
  );
}
