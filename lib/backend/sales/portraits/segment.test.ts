import { wordFinder } from './segment';

test('words of procedure say nothing, alone or joined', async () => {
  const wordsIn = await wordFinder();
  expect(['专线建设项目中标通知书', '专线服务项目成交公告'].map(wordsIn)).toEqual([['专线'], ['专线']]);
});
