import { useEffect, useState } from 'preact/hooks';

const PHONE_QUERY = matchMedia('(max-width: 560px)');

/** Whether charts need one column. It changes when the window is resized or the phone is turned. */
export function usePhoneWidth(): boolean {
  const [isPhoneWidth, setPhoneWidth] = useState(PHONE_QUERY.matches);
  useEffect(() => {
    const onChange = (): void => setPhoneWidth(PHONE_QUERY.matches);
    PHONE_QUERY.addEventListener('change', onChange);
    return () => PHONE_QUERY.removeEventListener('change', onChange);
  }, []);
  return isPhoneWidth;
}
