/** A commonness is stored as one letter. `a` is 1, and every second letter halves it, down to `z`. */
const GRADES = "abcdefghijklmnopqrstuvwxyz";

export const RAREST_GRADE = "z";

export function gradeOf(commonness: number): string {
  return GRADES[Math.round(-2 * Math.log2(commonness))] ?? RAREST_GRADE;
}

export function commonnessOf(grade: string): number {
  return 2 ** (-GRADES.indexOf(grade) / 2);
}
