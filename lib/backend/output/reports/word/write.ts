import { AlignmentType, Document, Footer, HeadingLevel, Packer, PageNumber, Paragraph, TextRun } from 'docx';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { ReportDocument } from '@/lib/contract/report-document';
import { wordBlock, type Linker } from './blocks';
import { PAGE, plain, STYLES } from './look';

export function writeWord(report: ReportDocument, t: Translate, link: Linker): Promise<Buffer> {
  const { subject, startDate, endDate, madeAt, sections } = report;
  const title = plain(report.title);
  const product = t('common.productName');
  const pageNumber = new TextRun({ children: [`${title} · `, PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] });
  const footer = new Footer({
    children: [new Paragraph({ style: 'Aside', alignment: AlignmentType.CENTER, children: [pageNumber] })],
  });
  const children = [
    new Paragraph({ heading: HeadingLevel.TITLE, text: title }),
    new Paragraph({ style: 'Body', text: plain(`${subject} · ${t('reports.days', { startDate, endDate })}`) }),
    new Paragraph({ style: 'Aside', text: t('reports.madeBy', { product, madeAt }) }),
    ...sections.flatMap(({ heading, blocks }, at) => [
      new Paragraph({ heading: HeadingLevel.HEADING_1, text: plain(`${at + 1}. ${heading}`) }),
      ...blocks.flatMap((block) => wordBlock(block, link)),
    ]),
  ];
  const body = { properties: { page: PAGE }, footers: { default: footer }, children };
  return Packer.toBuffer(
    new Document({ title, creator: product, lastModifiedBy: product, styles: STYLES, sections: [body] }),
  );
}
