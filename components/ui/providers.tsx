'use client';

import { AppRouterCacheProvider } from '@mui/material-nextjs/v16-appRouter';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { createContext, useEffect, useState, type ReactNode } from 'react';
import { themeFor } from './theme';

export const NonceContext = createContext('');

interface ProvidersProps {
  nonce: string;
  colour: string;
  children: ReactNode;
}

export function Providers({ nonce, colour, children }: ProvidersProps): ReactNode {
  // A refresh brings a new nonce, but the document keeps the policy that it came with.
  const [documentNonce] = useState(nonce);
  const theme = themeFor(colour);
  // Styles hide what only script can work until this is set.
  useEffect(() => void document.body.toggleAttribute('data-script', true), []);
  return (
    <AppRouterCacheProvider options={{ key: 'w', nonce: documentNonce }}>
      <ThemeProvider theme={theme}>
        <CssBaseline />
        <NonceContext value={documentNonce}>{children}</NonceContext>
      </ThemeProvider>
    </AppRouterCacheProvider>
  );
}
