import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Row } from '../row';
import { PHONE } from '../screens';

interface PageProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** Tabs or a search box, under the title. */
  extra?: ReactNode;
  /** Panels, lists and notes, one under the other. */
  children: ReactNode;
}

const DESCRIPTION = { mt: 0.5, color: 'text.secondary', '& a': { textDecoration: 'underline' } };

/** On a phone the buttons stand beside the title, and the page's explanation under both. */
const EXPLAINED = {
  flex: '1 1 320px',
  minWidth: 0,
  [PHONE]: {
    display: 'contents',
    '& > h1': { flex: '1 1 auto', alignSelf: 'center' },
    '& > div': { order: 1, flexBasis: '100%', mt: 0 },
  },
};

export function Page({ title, description, actions, extra, children }: PageProps): ReactNode {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: { xs: 1.5, sm: 2 } }}>
      <Box sx={{ display: 'flex', alignItems: 'flex-start', flexWrap: 'wrap', gap: '8px 24px' }}>
        <Box
          sx={
            typeof description === 'string' ? EXPLAINED : { flex: description ? '1 1 320px' : '1 1 auto', minWidth: 0 }
          }
        >
          <Typography variant="h1">{title}</Typography>
          {description && <Box sx={DESCRIPTION}>{description}</Box>}
        </Box>
        {actions && <Row className="no-print">{actions}</Row>}
      </Box>
      {extra}
      {children}
    </Box>
  );
}
