/** "1 word", "2,315 words". Written out, because `toLocaleString` is slow to start and follows the machine. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}
