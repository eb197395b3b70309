'use client';

import { AppRouterCacheProvider } from '@mui/material-nextjs/v16-appRouter';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { createContext, useCallback, useEffect, useState, type ReactNode } from 'react';
import { themeFor } from './theme';
import { useLinks } from './use-links';

export const NonceContext = createContext('');

interface ProvidersProps {
  nonce: string;
  colour: string;
  children: ReactNode;
}

/** A component of its own, so that a page on its way draws nothing else again. */
function Links(): null {
  useLinks();
  return null;
}

export function Providers({ nonce, colour, children }: ProvidersProps): ReactNode {
  // A refresh brings a new nonce, but the document keeps the policy that it came with.
  const [documentNonce] = useState(nonce);
  const theme = themeFor(colour);
  const sameTheme = useCallback(() => theme, [theme]);
  // Styles hide what only script can work until this is set.
  useEffect(() => void document.body.toggleAttribute('data-script', true), []);
  return (
    <AppRouterCacheProvider options={{ key: 'w', nonce: documentNonce }}>
      <ThemeProvider theme={theme}>
        {/* The outer one hands on a copy, for which MUI would work all its styles out again at every request. */}
        <ThemeProvider theme={sameTheme}>
          <CssBaseline />
          <Links />
          <NonceContext value={documentNonce}>{children}</NonceContext>
        </ThemeProvider>
      </ThemeProvider>
    </AppRouterCacheProvider>
  );
}
