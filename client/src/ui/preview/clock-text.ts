/** A time as a chess clock shows it, with tenths in the last 20 seconds. */
export function writeClock(seconds: number): string {
  if (seconds < 0) return `−${writeClock(-seconds)}`;
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  const tenths = seconds < 20 && seconds > whole ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}${tenths}`;
}
