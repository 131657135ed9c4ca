// Numbers as people type them, and as launch monitors show them.

export interface Notation {
  /** The unit, which may follow the number. */
  symbol: string;
  /** Whether L or R may stand for the sign. Right is positive. */
  hasSides: boolean;
  /** Whether the quantity runs to thousands, so that "2,500" and "2.500" are 2500 and not two and a half. */
  hasThousands: boolean;
}

const SIGNED = /^(?<before>[+-]|left|right|l|r)? *(?<digits>[\d.,' ]+?) *(?<after>left|right|l|r)?$/;
const GROUPED = /^[1-9]\d{0,2}([.,' ])\d{3}((?!\1)[.,]\d+)?$/;
const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)$/;

/** NaN unless every character is understood. */
export function readNumber(text: string, { symbol, hasSides, hasThousands }: Notation): number {
  // Wide characters and odd spaces become plain ones. A superscript would become a digit, so it is left to be refused.
  const narrow = text.replace(/[\s！-～]/g, (character) => character.normalize("NFKC"));
  const plain = narrow.toLowerCase().replace(/[−–]/, "-").replace("’", "'");
  const [number, afterUnit = "", ...more] = plain.split(symbol.toLowerCase());
  const parts = SIGNED.exec((number + afterUnit).trim())?.groups;
  if (!parts || more.length > 0 || /\d/.test(afterUnit) || (parts.before && parts.after)) return NaN;

  const sign = parts.before ?? parts.after ?? "+";
  if (!hasSides && /[lr]/.test(sign)) return NaN;
  const digits = hasThousands && GROUPED.test(parts.digits) ? parts.digits.replace(/\D/, "") : parts.digits;
  return DECIMAL.test(digits) ? (/^[-l]/.test(sign) ? -1 : 1) * Number(digits.replace(",", ".")) : NaN;
}

export const round = (value: number, decimals: number) => Number(value.toFixed(decimals));

/** For a quantity whose sign is its side. */
export const sideWords = (left: string, neither: string, right: string) => (value: number) =>
  value < 0 ? left : value > 0 ? right : neither;
