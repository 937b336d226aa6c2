/** The staff routes, from the server's OpenAPI document. */
import { useState } from 'preact/hooks';
import { useLoad } from '../api/queries.ts';
import { send } from '../api/request.ts';
import { type Schema, simplified } from '../form/schema.ts';
import { Outside } from '../shell/outside.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { outlineOf } from './outline.ts';

interface Operation {
  tags: string[];
  summary: string;
  description: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
  responses: Record<string, { content?: Record<string, { schema: Schema }> }>;
}

type Documented = Operation & { method: string; path: string; reply: string | undefined };

interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

const DOCUMENT = '/api/openapi.json';

async function readRoutes(): Promise<Documented[]> {
  const { paths, components } = await send<Document>('GET', DOCUMENT);
  const replyOf = ({ responses }: Operation): string | undefined => {
    const shape = Object.values(responses)[0]?.content?.['application/json']?.schema;
    return shape && outlineOf(shape, components.schemas);
  };
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      reply: replyOf(operation),
      path: path.replace('/api/sims/{sim}', '~'),
    })),
  );
}

function typeOf(whole: Schema): string {
  const { schema, nullable } = simplified(whole);
  const type = schema.enum?.join(' | ') ?? (schema.items ? `list of ${typeOf(schema.items)}` : (schema.type ?? 'any'));
  return `${type}${nullable ? ' or null' : ''}${'default' in whole ? `, default ${JSON.stringify(whole.default)}` : ''}`;
}

function WithCode({ text }: { text: string }) {
  return <>{text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

function Route({
  route: { method, path, summary, description, parameters = [], requestBody, reply },
}: {
  route: Documented;
}) {
  const [type, { schema: body }] = Object.entries(requestBody?.content ?? {})[0] ?? ['', { schema: {} as Schema }];
  const inputs = [
    ...parameters.filter((one) => one.in !== 'path'),
    ...Object.entries(body.properties ?? {}).map(([name, schema]) => ({
      name,
      in: 'body',
      required: body.required?.includes(name),
      schema,
    })),
  ];
  return (
    <details class="route">
      <summary>
        <code>
          <strong>{method}</strong> {path}
        </code>
        <small>
          <WithCode text={summary} />
        </small>
      </summary>
      <p>
        {description} {type && `The body is ${type}.`} {body.description}
      </p>
      {inputs.length > 0 && (
        <Table
          rows={inputs}
          keyOf={(input) => `${input.in} ${input.name}`}
          columns={{
            Field: ({ name }) => <code>{name}</code>,
            In: (input) => `${input.in}${input.required ? ', required' : ''}`,
            Type: ({ schema }) =>
              [typeOf(schema), schema.description, schema.example && `Such as ${schema.example}`]
                .filter(Boolean)
                .join('. '),
          }}
        />
      )}
      {reply && (
        <>
          <h3>Reply</h3>
          <pre>{reply}</pre>
        </>
      )}
    </details>
  );
}

export function Reference() {
  const load = useLoad([DOCUMENT], readRoutes);
  const [q, setQ] = useState('');
  return (
    <Outside>
      <Page
        title="API reference"
        back={['The panel', '#/']}
        lead="Whatever the panel does, a program can do through these routes."
      >
        <Card>
          <p>
            Send <code>Authorization: Bearer TOKEN</code>; <code>obelisk token</code> prints the server owner's. Below,{' '}
            <code>~</code> stands for <code>{'/api/sims/{sim}'}</code>. A list comes as <code>items</code> and{' '}
            <code>next</code>. A refusal has <code>error</code> and <code>message</code>, and changes nothing. For
            tools, there is the <a href={DOCUMENT}>OpenAPI document</a>.
          </p>
          <Search label="Search the routes" onSearch={setQ} />
        </Card>
        <Loaded load={load}>
          {(all) => {
            const routes = all.filter(({ path, summary }) =>
              `${path} ${summary}`.toLowerCase().includes(q.toLowerCase()),
            );
            if (routes.length === 0) return <Empty title="No route matches" />;
            return [...new Set(routes.flatMap(({ tags }) => tags))].map((tag) => (
              <Card key={tag} title={tag}>
                <div>
                  {routes
                    .filter(({ tags }) => tags.includes(tag))
                    .map((route) => (
                      <Route key={`${route.method} ${route.path}`} route={route} />
                    ))}
                </div>
              </Card>
            ));
          }}
        </Loaded>
      </Page>
    </Outside>
  );
}
