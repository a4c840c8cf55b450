/** A line never breaks within a sum. */
export const unbroken = (text: string) =>
  text.replace(/ ?[+−×÷=] ?/g, (sign) => sign.replaceAll(" ", "\u00a0"));
