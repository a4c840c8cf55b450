import type { SumError } from "../../../generated/api";
import { catalogue, type Wording, word } from "../../../locales/catalogue";

const sumErrors = catalogue<Wording<SumError>>(
  {
    "too-long": ({ most }) => `A sum has ${most} characters at most.`,
    "bad-numbers": ({ most, highest }) =>
      `A move crosses 1 to ${most} numbers, each from 0 to ${highest}.`,
    syntax: ({ symbol }) => `“${symbol}” does not belong there.`,
    unfinished: "The sum is not finished. Check its end and its brackets.",
    "not-crossed": ({ number }) => `${number} is not one of the numbers crossed.`,
    "used-twice": ({ number }) => `${number} is used too often. Use each piece once.`,
    unused: ({ number }) => `${number} is not used. Use every number crossed.`,
    "inexact-division": ({ left, right }) => `${left} ÷ ${right} is not a whole number.`,
    "division-by-zero": "Nothing can be divided by 0.",
    "negative-step": ({ left, right }) => `${left} − ${right} is below 0. Try another order.`,
    "wrong-value": ({ value }) => `That gives ${value}. Try again.`,
  },
  {
    "too-long": ({ most }) => `算式最多 ${most} 个字符。`,
    "bad-numbers": ({ most, highest }) =>
      `一次可以跨过 1 到 ${most} 个数，每个数在 0 到 ${highest} 之间。`,
    syntax: ({ symbol }) => `“${symbol}”不该写在这里。`,
    unfinished: "算式还没写完，请检查结尾和括号。",
    "not-crossed": ({ number }) => `跨过的数里没有 ${number}。`,
    "used-twice": ({ number }) => `${number} 用多了，每枚棋子只能用一次。`,
    unused: ({ number }) => `${number} 还没用上，跨过的数都要用到。`,
    "inexact-division": ({ left, right }) => `${left} ÷ ${right} 除不尽。`,
    "division-by-zero": "0 不能作除数。",
    "negative-step": ({ left, right }) => `${left} − ${right} 不够减，换个顺序试试。`,
    "wrong-value": ({ value }) => `这个算式等于 ${value}，再试一次。`,
  },
);

export const describeSumError = (error: SumError) => word(sumErrors(), error);

export const sumTexts = catalogue(
  {
    task: (numbers: number[], values: number[]) =>
      `Make ${values.join(" or ")} from ${numbers.join(", ")}`,
    leg: (leg: number, legs: number) => `Span ${leg} of ${legs}`,
    sum: "Your sum",
    erase: "Erase",
    check: "Check",
  },
  {
    task: (numbers, values) => `用 ${numbers.join("、")} 算出 ${values.join(" 或 ")}`,
    leg: (leg, legs) => `第 ${leg} 跨，共 ${legs} 跨`,
    sum: "你的算式",
    erase: "退格",
    check: "验算",
  },
);
