// The examples of a bonus import this, so that they fail only once the bonus is begun.

/** `notWritten` is what a starter throws. */
export function excuseUnwritten(notWritten: string): void {
  const { test } = Deno;
  const excusing = (name: string, example: () => unknown): void =>
    test(name, async (context) => {
      try {
        await example();
      } catch (error) {
        if (!String(error).includes(notWritten)) throw error;
        await context.step({ name: `bonus, ${notWritten}`, ignore: true, fn() {} });
      }
    });
  Object.defineProperty(Deno, "test", { value: excusing });
}
