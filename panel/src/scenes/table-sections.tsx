import { Card } from '../ui/page.tsx';
import type { GameTable } from './scene.ts';

export function TableSections({ table }: { table: GameTable }) {
  return (
    <>
      {table.sections
        .filter(({ items }) => items.length > 0)
        .map(({ title, items }) => (
          <Card key={title} title={title}>
            <dl class="facts">
              {items.map(({ name, text }, at) => (
                <div key={at}>
                  <dt>{name}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          </Card>
        ))}
    </>
  );
}
