import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Model, ModelEdit } from '@/lib/contract/evaluation';
import type { Side } from '@/lib/domain/evaluation';

const DEFAULTS: Record<Side, Model['indicators']> = {
  buyer: [
    { indicator: 'amount', weight: 30, target: 2000 },
    { indicator: 'lots', weight: 20, target: 20 },
    { indicator: 'recent', weight: 15, target: 6 },
    { indicator: 'ictShare', weight: 25, target: 50 },
    { indicator: 'openness', weight: 10, target: 80 },
  ],
  winner: [
    { indicator: 'amount', weight: 30, target: 5000 },
    { indicator: 'lots', weight: 20, target: 20 },
    { indicator: 'recent', weight: 15, target: 6 },
    { indicator: 'customers', weight: 15, target: 10 },
    { indicator: 'repeatShare', weight: 10, target: 40 },
    { indicator: 'cities', weight: 10, target: 5 },
  ],
};

export async function modelOf(db: Db, side: Side): Promise<Model> {
  const stored = await db.selectFrom('evaluationModels').select('model').where('side', '=', side).executeTakeFirst();
  return stored ? fromJson(stored.model) : { months: 36, leastLots: 3, indicators: DEFAULTS[side] };
}

export async function editModel(db: Db, edit: ModelEdit): Promise<void> {
  const { side, months, leastLots } = edit;
  const indicators = (await modelOf(db, side)).indicators.map(({ indicator, weight, target }) => ({
    indicator,
    weight: edit[`${indicator}Weight`] ?? weight,
    target: edit[`${indicator}Target`] ?? target,
  }));
  if (indicators.every(({ weight }) => weight === 0)) throw new Failure('badInput', { key: 'evaluation.noWeight' });
  const model = toJson({ months, leastLots, indicators });
  await db
    .insertInto('evaluationModels')
    .values({ side, model })
    .onConflict((conflict) => conflict.column('side').doUpdateSet({ model }))
    .execute();
}
