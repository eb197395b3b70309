import { createTranslator } from 'use-intl/core';
import { withLabels } from './dictionaries';

test.each(['成交{公告}', "Buyers' <b>notice</b>", "{'{ it''s"])('the label %s is shown as it was typed', (name) => {
  const cache = [{ code: 'noticeTypes', children: [{ code: 'award', name, enabled: true }] }];
  const messages = withLabels({ noticeTypes: { award: '' } }, cache);
  expect(createTranslator({ locale: 'en', messages })('noticeTypes.award')).toBe(name);
});
