import type { IStylesOptions } from 'docx';

export const FONT = 'Microsoft YaHei';

/** In twentieths of a point: A4, and what its margins leave. */
export const PAGE = {
  size: { width: 11906, height: 16838 },
  margin: { top: 1300, bottom: 1300, left: 1300, right: 1300 },
};
export const PAGE_TEXT_WIDTH = PAGE.size.width - PAGE.margin.left - PAGE.margin.right;

export const COLOURS = {
  heading: '1F3864',
  link: '1F4E9E',
  quiet: '666666',
  rule: 'D0D5DD',
  header: 'EEF2F8',
  series: ['2F6FDE', 'F08C1A', '12A182', 'C9366F', '7A5AF0', 'B39700'],
};

export const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: FONT, size: 21, language: { value: 'en-US', eastAsia: 'zh-CN' } } },
    title: { run: { font: FONT, size: 40, bold: true, color: COLOURS.heading }, paragraph: { spacing: { after: 80 } } },
    heading1: {
      run: { font: FONT, size: 26, bold: true, color: COLOURS.heading },
      paragraph: { keepNext: true, spacing: { before: 280, after: 100 } },
    },
  },
  paragraphStyles: [
    { id: 'Body', name: 'Body', paragraph: { spacing: { after: 120, line: 264 } } },
    { id: 'Aside', name: 'Aside', run: { size: 18, color: COLOURS.quiet }, paragraph: { spacing: { after: 80 } } },
    { id: 'Cell', name: 'Cell', run: { size: 17 } },
    { id: 'Figure', name: 'Figure', paragraph: { alignment: 'center', spacing: { after: 80 } } },
  ],
};

/** Word refuses a whole file for one character that XML does not allow. */
export const plain = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
