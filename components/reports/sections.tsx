import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { ReportSection } from '@/lib/contract/report-document';
import { ReportBlock } from './block';
import styles from './report.pcss';

const OPEN_ON_A_PHONE = 2;

interface SectionsProps {
  sections: ReportSection[];
  /** For a sheet, which shows all of it. */
  oneColumn?: boolean;
  /** Prints closely enough for one sheet of A4. */
  oneSheet?: boolean;
}

export function Sections({ sections, oneColumn, oneSheet }: SectionsProps): ReactNode {
  return (
    <div className={styles.sections} data-one-sheet={oneSheet || undefined}>
      {sections.map(({ id, heading, half, blocks }, place) => (
        <Panel key={id} id={id} title={heading} className={half && !oneColumn ? styles.half : undefined}>
          {!oneColumn && place >= OPEN_ON_A_PHONE && (
            <input type="checkbox" className={styles.fold} aria-label={heading} />
          )}
          <div className={styles.blocks}>
            {blocks.map((block, at) => (
              <ReportBlock key={at} block={block} />
            ))}
          </div>
        </Panel>
      ))}
    </div>
  );
}
