import { useEffect, useState } from 'preact/hooks';
import { duration } from './words.ts';

export function Countdown({ until, now }: { until: number; now(): number }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((until - now()) / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return <span role="timer">{seconds < 7200 ? clock : duration(seconds)}</span>;
}
