import type { Section } from '../../../src/rules/core/scene-view.ts';
import { Card } from '../ui/page.tsx';

export function Sections({ scene }: { scene: { sections: Section[] } }) {
  return (
    <>
      {scene.sections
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
