import type { FieldSpec } from '@/components/ui/form/types';

interface Heading {
  title: string | null;
  publishedAt: string | null;
}

/** A notice's title and day, as they are edited in an import's preview and on its own page. */
export function headingFields({ title, publishedAt }: Heading, labels: Record<keyof Heading, string>): FieldSpec[] {
  return [
    { name: 'title', kind: 'textarea', rows: 3, label: labels.title, value: title, required: true },
    {
      name: 'publishedAt',
      kind: 'date',
      label: labels.publishedAt,
      value: publishedAt?.slice(0, 10),
      required: true,
      width: 'half',
    },
  ];
}
