import type { RegionNode } from '@/lib/contract/search';
import { regionChildren } from '@/lib/domain/regions';

/** The regions under one, `depth` levels down, and further along the paths to those in `expand`. */
export function regionTree(parent: string | null, depth: number, expand: string[]): RegionNode[] {
  return regionChildren(parent).map((region) => {
    const isOpen = depth > 1 || expand.some((code) => code.startsWith(region.code));
    return { ...region, children: isOpen ? regionTree(region.code, depth - 1, expand) : [] };
  });
}
