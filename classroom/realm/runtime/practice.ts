/**
 * What a practice step's assertions object to, or null if nothing. Any other error is the host's to
 * explain, such as a function that is still to be written, whose message is `notWritten`.
 */
export function objectionTo(step: () => unknown, notWritten: string): string | null {
  try {
    step();
    return null;
  } catch (error) {
    const { name, message, cause } = Object(error);
    if (/^(?:Assertion)?Error$/.test(name) && !message.endsWith(notWritten)) {
      return typeof cause === "string" ? cause : message;
    }
    throw error;
  }
}
