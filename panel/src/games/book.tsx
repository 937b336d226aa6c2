/** A game's chapters, as its rulebook and its editor show them. */
import type { Article, Chapter, Grid } from '../../../src/rules/core/chapter.ts';
import { counted } from '../ui/words.ts';

function Figures({ grid: { caption, headings, rows } }: { grid: Grid }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard too
    <section class="grid" aria-label={caption} tabIndex={0}>
      <table>
        <caption class={caption.includes(' ') ? undefined : 'unseen'}>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td
                  key={at}
                  class={cell.endsWith('%') ? `chance-${Math.floor(Number(cell.replace(/\D/g, '')) / 26)}` : ''}
                >
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Entry({ article, inner }: { article: Article; inner?: boolean }) {
  const { name, note, text, rules, grids = [], articles = [] } = article;
  const Heading = inner ? 'h4' : 'h3';
  return (
    <li class={grids.length > 0 ? 'whole' : undefined}>
      <Heading>
        {name} {note && <small>{note}</small>}
      </Heading>
      {text && <p class="flavour">{text}</p>}
      {rules.length > 0 && <p>{rules.join(' ')}</p>}
      {grids.map((grid) => (
        <Figures key={grid.caption} grid={grid} />
      ))}
      {articles.length > 0 && (
        <details open={articles.length < 3}>
          <summary>{counted(articles.length, 'move')}</summary>
          <ul>
            {articles.map((one) => (
              <Entry key={one.id} article={one} inner />
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}

export function Chapters({ chapters }: { chapters: Chapter[] }) {
  return (
    <>
      {chapters.map(({ id, title, rules, grids = [], articles = [] }) => (
        <section key={id} id={`chapter-${id}`} class="chapter" tabIndex={-1}>
          <h2>{title}</h2>
          {rules.length > 0 && <p>{rules.join(' ')}</p>}
          {grids.map((grid) => (
            <Figures key={grid.caption} grid={grid} />
          ))}
          {articles.length > 0 && (
            <ul class="articles">
              {articles.map((one) => (
                <Entry key={one.id} article={one} />
              ))}
            </ul>
          )}
        </section>
      ))}
    </>
  );
}

/** The address holds the page's route, so a chapter is reached by a button and not by an anchor. */
export function Book({ foreword, chapters }: { foreword: string; chapters: Chapter[] }) {
  const turnTo = (id: string): void => {
    const chapter = document.getElementById(`chapter-${id}`);
    chapter?.focus({ preventScroll: true });
    chapter?.scrollIntoView();
  };
  const lines = foreword.split('\n').filter(Boolean);
  return (
    <div class="book">
      <nav aria-label="Chapters">
        {chapters.map(({ id, title }) => (
          <button key={id} type="button" onClick={() => turnTo(id)}>
            {title}
          </button>
        ))}
      </nav>
      <div>
        {lines.length > 0 && (
          <section class="chapter foreword">
            {lines.map((line, at) =>
              line.startsWith('# ') ? <h2 key={at}>{line.slice(2)}</h2> : <p key={at}>{line}</p>,
            )}
          </section>
        )}
        <Chapters chapters={chapters} />
      </div>
    </div>
  );
}
