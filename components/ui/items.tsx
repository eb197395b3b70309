import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** A few things of one's own. Anything that pages or sorts is a `DataList`. */
export function Items({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box component="ul" sx={{ m: 0, p: 0, '& > li + li': { borderTop: 1, borderColor: 'divider' } }}>
      {children}
    </Box>
  );
}

interface ItemProps {
  title: ReactNode;
  details: (string | null)[];
  action?: ReactNode;
}

export function Item({ title, details, action }: ItemProps): ReactNode {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: '0 16px', py: 1.25 }}>
      <Box sx={{ flex: '1 1 180px', minWidth: 0 }}>
        <div>{title}</div>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, fontSize: 13, color: 'text.secondary' }}>
          {details.map((detail) => detail && <span key={detail}>{detail}</span>)}
        </Box>
      </Box>
      {action}
    </Box>
  );
}
