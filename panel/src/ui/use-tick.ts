import { useEffect, useState } from 'preact/hooks';

/** Draws its component again at this interval, for what is worded from the time. */
export function useTick(ms: number): void {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
