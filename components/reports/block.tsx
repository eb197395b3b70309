import { Fragment, type ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { Chips } from '@/components/ui/chips';
import { Link } from '@/components/ui/link';
import { RegionTiles } from '@/components/ui/region-tiles';
import { SmallTable } from '@/components/ui/small-table';
import { Tiles } from '@/components/ui/tiles';
import type { Block, RegionsBlock, TableBlock, Words } from '@/lib/contract/report-document';
import styles from './report.pcss';

const linked = ({ text, href }: Words): ReactNode => (href ? <Link href={href}>{text}</Link> : text);

function Table({ label, columns, rows }: TableBlock): ReactNode {
  const shown = columns.map(({ header, look }, at) => ({
    ...{ key: String(at), header },
    align: look === 'figure' ? ('right' as const) : undefined,
    card: at === 0 ? ('title' as const) : undefined,
    cell({ [at]: words }: Words[]): ReactNode {
      if (!words?.text) return null;
      return look === 'short' ? <span style={{ whiteSpace: 'nowrap' }}>{linked(words)}</span> : linked(words);
    },
  }));
  return <SmallTable label={label} columns={shown} rows={rows} />;
}

function Regions({ label, tiles, path }: RegionsBlock): ReactNode {
  const steps = path.map(({ text, href = '' }, at) => ({ label: text, href, current: at === path.length - 1 }));
  return (
    <>
      <Chips label={label} chips={steps} />
      <RegionTiles {...{ label, tiles }} />
      <p className={styles.aside}>{label}</p>
    </>
  );
}

export function ReportBlock({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case 'text':
    case 'aside':
      return (
        <p className={styles[block.kind]}>
          {block.sentences.map((sentence, at) => (
            <Fragment key={at}>
              {linked(sentence)}
              {sentence.text.endsWith('.') && ' '}
            </Fragment>
          ))}
        </p>
      );
    case 'chips':
      return <Chips label={block.label} chips={block.chips.map(({ text, href = '' }) => ({ label: text, href }))} />;
    case 'tiles':
      return <Tiles tiles={block.tiles} />;
    case 'table':
      return <Table {...block} />;
    case 'regions':
      return <Regions {...block} />;
    default:
      return <Chart {...block} />;
  }
}
