import { useEffect } from 'preact/hooks';
import { lookAgain } from '../api/live-connection.ts';
import { useTick } from './use-tick.ts';
import { duration } from './words.ts';

export function Countdown({ until, now }: { until: number; now(): number }) {
  useTick(1000);
  const seconds = Math.max(0, Math.round((until - now()) / 1000));
  useEffect(() => {
    // With nobody in-world to call in, nothing else would have the sim settle it.
    const timer = seconds === 0 ? setTimeout(lookAgain, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [seconds === 0, until]);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return <span role="timer">{seconds < 7200 ? clock : duration(seconds)}</span>;
}
