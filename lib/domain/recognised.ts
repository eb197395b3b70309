const OPEN = '<section data-recognised>';
const CLOSE = '</section>';

/** Marks HTML as recognised in a picture. The mark is stored with the text, so it lasts through every later reading. */
export const recognised = (html: string): string => OPEN + html + CLOSE;
