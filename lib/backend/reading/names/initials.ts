import { pinyin } from 'pinyin-pro';

/** 华信（北京）科技 is `hxbjkj`. Latin letters and digits stay, and all else goes. */
export function initialsOf(name: string): string {
  const letters = pinyin(name.normalize('NFKC'), { pattern: 'first', toneType: 'none', separator: '' });
  return letters.toLowerCase().replace(/[^a-z0-9]/g, '');
}
