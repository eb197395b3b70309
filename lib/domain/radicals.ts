/** Each radical with its character, where Unicode's normal form gives none, or the traditional one. */
const PAIRS =
  '⺁厂 ⺇几 ⺊卜 ⺌小 ⺍小 ⺎兀 ⺏尣 ⺐尢 ⺒巳 ⺓幺 ⺜日 ⺝月 ⺞歹 ⺟母 ⺠民 ⺧牛 ⺩王 ⺫目 ⺬示 ⺮竹 ⺶羊 ⺼月 ' +
  '⺽臼 ⻁虎 ⻃覀 ⻄西 ⻅见 ⻆角 ⻉贝 ⻊足 ⻋车 ⻑長 ⻓长 ⻔门 ⻗雨 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻡首 ⻢马 ⻣骨 ' +
  '⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 ⻳龟 ⼾户 ⾭青 ㇐一 ㇠乙';

const CHARACTERS = new Map(PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
const LOOK_ALIKE = /[\u2e80-\u2fd5\u3038-\u303a\u31d0\u31e0\uf900-\ufad9]/g;

/**
 * Fonts draw 金 and the radical ⾦ with one shape, and a PDF that a browser printed often names the radical. The text
 * keeps its length.
 */
export function plainCharacters(text: string): string {
  if (text.search(LOOK_ALIKE) < 0) return text;
  return text.replace(LOOK_ALIKE, (found) => {
    const plain = CHARACTERS.get(found) ?? found.normalize('NFKC');
    return plain.length === 1 ? plain : found;
  });
}
