import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { PRINT } from '@/components/ui/screens';
import type { ReportSection } from '@/lib/contract/report-document';
import { ReportBlock } from './block';

const LOOK = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: { xs: 1.5, sm: 2 },
  '& > section': { flex: '1 1 100%', scrollMarginTop: 110 },
  '& > .half': { flex: '1 1 max(480px, 40%)' },
  '& .blocks': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 },
  [PRINT]: {
    display: 'block',
    printColorAdjust: 'exact',
    '& > section': { mb: 3, breakInside: 'avoid' },
    '& a': { color: 'inherit', textDecoration: 'none' },
    '& details': { display: 'none' },
  },
};

export function Sections({ sections, oneColumn }: { sections: ReportSection[]; oneColumn?: boolean }): ReactNode {
  return (
    <Box sx={LOOK}>
      {sections.map(({ id, heading, half, blocks }) => (
        <Panel key={id} id={id} title={heading} className={half && !oneColumn ? 'half' : undefined}>
          <div className="blocks">
            {blocks.map((block, at) => (
              <ReportBlock key={at} block={block} />
            ))}
          </div>
        </Panel>
      ))}
    </Box>
  );
}
